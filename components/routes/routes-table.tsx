"use client";

import type { ItemOf, ResultOf } from "@/lib/views/core/view";
import type { routes } from "@/lib/views/routes/routes";
import { entryLink, entryRows, FINDINGS_COLUMN } from "../decisions/columns";
import { SLICE_COLUMN, TIME_COLUMN } from "../decisions/columns";
import { Stated } from "../decisions/links";
import { type Column, PROJECT_COLUMN } from "../table/column";
import { DataTable } from "../table/data-table";
import type { Asked } from "../url/asked";
import { FieldValue } from "../values/field";
import { Depth } from "./depth";

type Step = ItemOf<typeof routes>;

const COLUMNS: Column<Step>[] = [
  { id: "id", header: "Step", cell: (step) => entryLink("routes", step, step.id) },
  PROJECT_COLUMN,
  SLICE_COLUMN,
  {
    id: "mode",
    header: "Mode",
    term: "route_mode",
    cell: ({ source, mode }) => (
      <Stated source={source} field="mode">
        {mode}
      </Stated>
    ),
  },
  {
    id: "chosen",
    header: "Chosen",
    cell: ({ source, chosen }) => (
      <Stated source={source} field="candidates">
        {chosen.join(", ") || "none marked"}
      </Stated>
    ),
  },
  {
    id: "depth",
    header: "Depth",
    term: "depth",
    layout: "numeric",
    cell: (step) => <Depth step={step} />,
  },
  { id: "stop", header: "Stop reason", cell: (step) => <FieldValue field={step.stop_reason} /> },
  FINDINGS_COLUMN,
  TIME_COLUMN,
];

export function RoutesTable({ list }: { list: ResultOf<typeof routes> & { asked: Asked } }) {
  return (
    <DataTable<Step>
      noun={["route step", "route steps"]}
      list={list}
      columns={COLUMNS}
      {...entryRows("routes")}
      empty="A step appears for each capability_route record."
    />
  );
}
