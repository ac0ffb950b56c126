import { Section } from "../ui/section";
import { formatCount } from "../values/format";
import { SourceLink } from "../values/source-link";
import { Time } from "../values/time";
import { type Change, changesBetween } from "./changes";
import type { StoredRecord } from "./record-of-source";
import { StoredValue } from "./stored-value";

const MOST_CHANGES = 30;

/** Each other version of the record beside this one, in the fields where they differ. */
export function History({ record }: { record: StoredRecord }) {
  if (record.history.length === 0) return null;
  const unlisted = record.history_total - record.history.length;
  return (
    <Section title="Other versions">
      {record.history.toReversed().map((version) => (
        <div key={version.id} className="card overflow-hidden text-xs">
          <div className="grid grid-cols-2 gap-3 bg-shade px-3 py-1.5 **:font-sans **:whitespace-normal">
            <p>
              <SourceLink sources={version.places.slice(0, 1)} className="font-medium">
                {version.state === "current" ? "A current version" : "Superseded"}
              </SourceLink>
              <br />
              <Time iso={version.ingested_at} />
            </p>
            <p>
              <span className="font-medium">This version</span>
              <br />
              <Time iso={record.ingested_at} />
            </p>
          </div>
          <Changes changes={changesBetween(version.body, record.body)} />
        </div>
      ))}
      {unlisted > 0 && <p className="text-xs text-muted">And {formatCount(unlisted)} more.</p>}
    </Section>
  );
}

function Changes({ changes }: { changes: Change[] }) {
  const note = "border-t px-3 py-1.5 text-muted";
  if (changes.length === 0) return <p className={note}>They differ only in what is withheld.</p>;
  return (
    <>
      {changes.slice(0, MOST_CHANGES).map(({ pointer, other, own }) => (
        <dl key={pointer} className="id grid grid-cols-2 gap-x-3 border-t px-3 py-1.5">
          <dt className="col-span-2 text-muted">{pointer.slice(1)}</dt>
          {[other, own].map((value, side) => (
            <dd key={side} className="line-clamp-6">
              <StoredValue value={value} />
            </dd>
          ))}
        </dl>
      ))}
      {changes.length > MOST_CHANGES && (
        <p className={note}>And {formatCount(changes.length - MOST_CHANGES)} more fields.</p>
      )}
    </>
  );
}
