"use client";

import type { ItemOf } from "@/lib/views/core/view";
import type { runs } from "@/lib/views/runs/runs";
import type { slices } from "@/lib/views/slices/slices";
import { FindingCounts } from "../slices/finding-counts";
import { useSpansProjects } from "../shell/site";
import { type Column, PROJECT_COLUMN } from "../table/column";
import { PlainTable } from "../table/plain-table";
import { useRowSelection } from "../table/use-row-selection";
import { Link } from "../ui/link";
import { itemHref } from "../url/hrefs";
import { FieldValue, TimeField } from "../values/field";

type Slice = ItemOf<typeof slices>;
type Run = ItemOf<typeof runs>;

const SLICE_COLUMNS: Column<Slice>[] = [
  { id: "title", header: "Title", cell: (slice) => <FieldValue field={slice.title} /> },
  {
    id: "vehicle",
    header: "Vehicle",
    term: "vehicle",
    cell: (slice) => <FieldValue field={slice.vehicle} />,
  },
  {
    id: "findings",
    header: "Findings",
    term: "finding",
    cell: (slice) => <FindingCounts slice={slice} />,
  },
  {
    id: "last_time",
    header: "Last record",
    cell: (slice) => <TimeField field={slice.last_time} />,
  },
];

const RUN_COLUMNS: Column<Run>[] = [
  { id: "harness", header: "Harness", term: "harness", cell: ({ harness }) => harness },
  { id: "models", header: "Models", cell: (run) => <FieldValue field={run.models} /> },
  {
    id: "calls",
    header: "Tool calls",
    layout: "numeric",
    cell: (run) => <FieldValue field={run.tool_calls} />,
  },
  { id: "started", header: "Started", cell: (run) => <TimeField field={run.started} /> },
];

export function RecentSlices({ items }: { items: Slice[] }) {
  return <Recent list="slices" noun="Work Slice" items={items} columns={SLICE_COLUMNS} />;
}

export function RecentRuns({ items }: { items: Run[] }) {
  return <Recent list="runs" noun="Run" items={items} columns={RUN_COLUMNS} />;
}

interface Props<Item> {
  list: string;
  noun: string;
  items: Item[];
  columns: Column<Item>[];
}

function Recent<Item extends Slice | Run>({ list, noun, items, columns }: Props<Item>) {
  const pageOf = ({ id, project }: Item) => itemHref(list, id, project);
  const rowProps = useRowSelection(items, ({ id, project }) => `${project}/${id}`, pageOf);
  const spansProjects = useSpansProjects();
  const first: Column<Item> = {
    id: "id",
    header: noun,
    cell: (item) => (
      <Link href={pageOf(item)} className="id font-medium text-accent">
        {item.id}
      </Link>
    ),
  };
  return (
    <PlainTable
      label={`Recent ${list}`}
      items={items}
      columns={[first, ...(spansProjects ? [PROJECT_COLUMN] : []), ...columns]}
      rowProps={rowProps}
    />
  );
}
