import { Link } from "../ui/link";
import { itemHref } from "../url/hrefs";
import { Badge } from "../values/badge";
import { SourceLink } from "../values/source-link";
import { Time } from "../values/time";
import type { StoredRecord } from "./record-of-source";

const PRESENCE_NOTES = {
  in_file: "",
  removed_from_file: " (no longer in the file)",
  file_gone: " (the file is gone)",
};

export function RecordHeading({ record }: { record: StoredRecord }) {
  const { source, places } = record;
  const here = places.findIndex(({ file }) => file === source.file);
  const elsewhere = places.filter((_, index) => index !== here);
  return (
    <div className="flex flex-col gap-1.5">
      <h2 className="pr-8">
        <span className="font-semibold">{record.label}</span>{" "}
        <bdi className="id">{record.name}</bdi>{" "}
        {record.state === "superseded" && <Badge tone="amber">superseded</Badge>}{" "}
        {record.gone && <Badge>gone from its source</Badge>}
      </h2>
      <dl className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-0.5 text-xs text-muted [&_dt]:whitespace-nowrap">
        <dt>
          <Link href={itemHref("sources", source.file, record.project)}>File</Link>
        </dt>
        <dd className="id text-ink">
          <span className="select-all">{`${source.file}:${source.line}`}</span>
          {PRESENCE_NOTES[places[here]?.presence ?? "in_file"]}
        </dd>
        {elsewhere.length > 0 && <dt>Also in</dt>}
        {elsewhere.length > 0 && (
          <dd className="id max-h-24 overflow-y-auto">
            {elsewhere.map((place, index) => (
              <SourceLink key={index} sources={[place]} className="block">
                {`${place.file}:${place.line}${PRESENCE_NOTES[place.presence]}`}
              </SourceLink>
            ))}
          </dd>
        )}
        {source.project && <dt>Project</dt>}
        {source.project && <dd className="id">{source.project}</dd>}
        <dt>Content hash</dt>
        <dd className="id select-all">{record.hash}</dd>
        <dt>Ingested</dt>
        <dd>
          <Time iso={record.ingested_at} />
        </dd>
      </dl>
    </div>
  );
}
