import type { admission } from "@/lib/views/admissions/admission";
import type { ResultOf } from "@/lib/views/core/view";
import type { Column } from "../table/column";
import { PlainTable } from "../table/plain-table";
import { Empty } from "../ui/empty";
import { Badge } from "../values/badge";
import { SourceLink } from "../values/source-link";
import { Status } from "./status";

type Admission = ResultOf<typeof admission>;

const REQUIREMENTS: Column<Admission["requirements"][number]>[] = [
  {
    id: "name",
    header: "Required",
    cell: ({ name, source }) => (
      <SourceLink sources={[source]} className="id">
        {name}
      </SourceLink>
    ),
  },
  { id: "type", header: "Kind", cell: ({ type }) => type },
  {
    id: "evidence",
    header: "By its evidence",
    cell: ({ standing, evidence }) => (
      <SourceLink sources={evidence.sources}>
        <Status word={standing} />
        {standing === "blocked" && " no evidence"}
      </SourceLink>
    ),
  },
  {
    id: "authority",
    header: "Authority",
    cell({ exceeds_authority }) {
      if (exceeds_authority === null) return "cannot tell";
      if (!exceeds_authority) return "within it";
      return (
        <Badge tone="red" shape="✕">
          exceeds it
        </Badge>
      );
    },
  },
];

const LEGACY: Column<Admission["legacy"][number]>[] = [
  { id: "field", header: "Field", cell: ({ field }) => <span className="id">{field}</span> },
  {
    id: "value",
    header: "Recorded",
    cell: ({ value, source }) => <SourceLink sources={[source]}>{value}</SourceLink>,
  },
  { id: "maps_to", header: "Maps to", layout: "wrap", cell: ({ maps_to }) => maps_to },
];

export function Requirements({ item: { requirements, expected_status } }: { item: Admission }) {
  if (requirements.length > 0) {
    return <PlainTable label="Requirements" items={requirements} columns={REQUIREMENTS} />;
  }
  if (expected_status !== null) return <Empty title="The request lists no transport or tool" />;
  return (
    <Empty title="Not recorded">
      Only a capability_admission record carries the request with its evidence.
    </Empty>
  );
}

export function LegacyValues({ item }: { item: Admission }) {
  return <PlainTable label="Legacy values" items={item.legacy} columns={LEGACY} />;
}
