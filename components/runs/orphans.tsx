import { valueOf } from "@/lib/model/field";
import { plural } from "@/lib/model/printable";
import type { Column } from "../table/column";
import { PlainTable } from "../table/plain-table";
import { Section } from "../ui/section";
import { SourceLink } from "../values/source-link";
import type { Run } from "./run";

const COLUMNS: Column<Run["orphans"][number]>[] = [
  {
    id: "span",
    header: "Span",
    cell: ({ span, source }) => (
      <SourceLink sources={[source]} className="id">
        {span}
      </SourceLink>
    ),
  },
  { id: "name", header: "Name", cell: ({ name }) => name },
  {
    id: "parent",
    header: "Parent that was never read",
    cell: ({ parent }) => <code>{parent}</code>,
  },
];

export function Orphans({ run: { orphans, orphan_spans } }: { run: Run }) {
  if (orphans.length === 0) return null;
  const total = valueOf(orphan_spans) ?? orphans.length;
  const shown = total > orphans.length ? `The first ${orphans.length} of ` : "";
  return (
    <Section title="Orphan spans" aside={shown + plural(total, "span")}>
      <PlainTable label="Orphan spans" items={orphans} columns={COLUMNS} />
    </Section>
  );
}
