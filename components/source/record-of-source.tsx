import type { SourceRef } from "@/lib/model/source";
import type { ResultOf } from "@/lib/views/core/view";
import type { record } from "@/lib/views/records/record";
import { Section } from "../ui/section";
import { useApi } from "../ui/use-api";
import { href } from "../url/query";
import { FindingList } from "../values/finding-list";
import { History } from "./history";
import { Memberships } from "./memberships";
import { RecordBody } from "./record-body";
import { RecordHeading } from "./record-heading";
import { SourceSwitch } from "./source-switch";

export type StoredRecord = ResultOf<typeof record>;

/** The stored record that a source names, with all that is known about it. */
export function RecordOfSource({ sources, shown }: { sources: SourceRef[]; shown: SourceRef }) {
  const { project, file, line, pointer } = shown;
  const place = { project, file, line: String(line), pointer };
  const target = href(`/api/records/${encodeURIComponent(shown.record)}`, place);
  const { result: record, failure, isStale } = useApi<StoredRecord>(target);
  if (!record) {
    return (
      <p role="status" className="p-4 pr-12 text-muted">
        {failure && !isStale ? `This source cannot be shown: ${failure}.` : "Loading…"}
      </p>
    );
  }

  return (
    <div aria-busy={isStale} className="flex flex-col gap-3 py-4 wrap-anywhere *:px-4">
      <RecordHeading record={record} />
      <SourceSwitch sources={sources} shown={shown} />
      <RecordBody key={record.id} body={record.body} marked={markedIn(record, sources)} />
      {record.issues.length > 0 && (
        <Section title="Where it breaks its schema">
          <ul className="card divide-y">
            {record.issues.map((issue, index) => (
              <li key={index} className="px-3 py-2">
                <code className="text-muted">{issue.pointer}</code> {issue.message}
              </li>
            ))}
          </ul>
        </Section>
      )}
      {record.findings.length > 0 && (
        <Section title="Findings">
          <FindingList findings={record.findings} />
        </Section>
      )}
      <Memberships record={record} />
      <History record={record} />
    </div>
  );
}

/**
 * As pointers into the body: the field that was asked for, then any others of the same record.
 * Where the whole record was asked for, the fields that its findings cite.
 */
function markedIn({ marked, source, findings }: StoredRecord, asked: SourceRef[]): string[] {
  const sources = marked === "" ? [...asked, ...findings.flatMap((each) => each.sources)] : asked;
  const top = source.pointer.slice(0, source.pointer.length - marked.length);
  const others = sources
    .filter(({ record, pointer }) => record === source.record && pointer.startsWith(`${top}/`))
    .map(({ pointer }) => pointer.slice(top.length));
  return [marked, ...others].filter((pointer) => pointer !== "");
}
