"use client";

import type { ItemOf, ResultOf } from "@/lib/views/core/view";
import type { slices } from "@/lib/views/slices/slices";
import { type Column, PROJECT_COLUMN } from "../table/column";
import { DataTable } from "../table/data-table";
import { Link } from "../ui/link";
import type { Asked } from "../url/asked";
import { sliceHref } from "../url/hrefs";
import { FieldValue, TimeField } from "../values/field";
import { Cost, Duration } from "./amounts";
import { FindingCounts } from "./finding-counts";

type Slice = ItemOf<typeof slices>;

const COLUMNS: Column<Slice>[] = [
  {
    id: "id",
    header: "Work Slice",
    term: "slice",
    cell: ({ id, project }) => (
      <Link href={sliceHref(id, project)} className="id font-medium text-accent">
        {id}
      </Link>
    ),
  },
  { id: "title", header: "Title", hidden: true, cell: (s) => <FieldValue field={s.title} /> },
  PROJECT_COLUMN,
  {
    id: "vehicle",
    header: "Vehicle",
    term: "vehicle",
    cell: (s) => <FieldValue field={s.vehicle} />,
  },
  {
    id: "pattern",
    header: "Pattern",
    term: "pattern",
    cell: (s) => <FieldValue field={s.pattern} />,
  },
  { id: "outcome", header: "Outcome", cell: (s) => <FieldValue field={s.outcome} /> },
  {
    id: "human_review",
    header: "Human review",
    term: "human_review",
    hidden: true,
    cell: (s) => <FieldValue field={s.human_review} />,
  },
  {
    id: "next_step",
    header: "Next safe step",
    hidden: true,
    cell: (s) => <FieldValue field={s.next_step} />,
  },
  { id: "findings", header: "Findings", term: "finding", cell: (s) => <FindingCounts slice={s} /> },
  {
    id: "tokens",
    header: "Tokens",
    layout: "numeric",
    cell: (s) => <FieldValue field={s.tokens} />,
  },
  { id: "cost", header: "Cost", layout: "numeric", hidden: true, cell: (s) => <Cost slice={s} /> },
  {
    id: "duration",
    header: "Duration",
    layout: "numeric",
    hidden: true,
    cell: (s) => <Duration slice={s} />,
  },
  { id: "last_time", header: "Last record", cell: (s) => <TimeField field={s.last_time} /> },
];

export function SlicesTable({ list }: { list: ResultOf<typeof slices> & { asked?: Asked } }) {
  return (
    <DataTable
      noun={["Work Slice", "Work Slices"]}
      list={list}
      columns={COLUMNS}
      rowId={({ id, project }) => `${project}/${id}`}
      rowHref={({ id, project }) => sliceHref(id, project)}
      empty={
        <>
          A slice appears when a governance record names one. Harness logs are under{" "}
          <Link href="/runs">Runs</Link>.
        </>
      }
    />
  );
}
