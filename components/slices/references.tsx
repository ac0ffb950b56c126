import { printable } from "@/lib/model/printable";
import type { ReferenceStatus } from "@/lib/model/vocabulary";
import type { Column } from "../table/column";
import { type Paged, Pager } from "../table/pager";
import { PlainTable } from "../table/plain-table";
import { Empty } from "../ui/empty";
import { Link } from "../ui/link";
import { Badge, type Tone } from "../values/badge";
import { formatCount } from "../values/format";
import { SourceLink, SourceList } from "../values/source-link";
import type { Slice } from "./slice";

type Reference = Slice["references"][number];

const STATUSES: Record<ReferenceStatus, [Tone, string]> = {
  record: ["green", "It leads to a stored record."],
  file: ["green", "It leads to an ingested file that holds no record."],
  missing: ["amber", "It must name a record, and none answers to it."],
  ambiguous: ["amber", "It must name a record, and several are equally near."],
  not_found: ["absent", "A path that is not under the ingested paths."],
  external: ["grey", "It leads elsewhere, and is never fetched."],
  text: ["grey", "Words that are neither a path nor a known id."],
};

const COLUMNS: Column<Reference>[] = [
  { id: "ref", header: "Reference", layout: "wrap", cell: (each) => <Target reference={each} /> },
  {
    id: "status",
    header: "Status",
    cell: ({ status }) => (
      <span tabIndex={0} aria-description={STATUSES[status][1]}>
        <Badge tone={STATUSES[status][0]}>{status.replace("_", " ")}</Badge>
      </span>
    ),
  },
  { id: "field", header: "Field", cell: ({ field }) => <code>{field}</code> },
  {
    id: "sources",
    header: "Written at",
    layout: "wrap",
    cell: ({ sources }) => <SourceList sources={sources} most={2} />,
  },
];

interface Props {
  page: Paged & { items: Reference[] };
  /** More than can be paged through, in a slice with very many. */
  total: number;
}

export function References({ page: { items, total: listed, next, previous }, total }: Props) {
  if (total === 0) return <Empty title="No record of this slice refers to anything" />;
  return (
    <>
      <PlainTable label="References" items={items} columns={COLUMNS} />
      <Pager list={{ next, previous }} />
      {total > listed && (
        <p className="text-muted">
          The first {formatCount(listed)} of {formatCount(total)} are listed. The records have the
          rest.
        </p>
      )}
    </>
  );
}

/** Only the web's own schemes become links: a record could name `javascript:` or `file:`. */
function Target({ reference: { ref, count, target } }: { reference: Reference }) {
  const text = printable(ref);
  return (
    <>
      {/^https?:\/\/\S+$/i.test(ref) && target.sources.length === 0 ? (
        <Link href={ref} target="_blank" rel="noreferrer" className="id text-accent">
          {text} ↗
        </Link>
      ) : (
        <SourceLink sources={target.sources} className="id">
          {text}
        </SourceLink>
      )}
      {count > 1 && <span className="text-muted"> and {formatCount(count - 1)} more</span>}
    </>
  );
}
