"use client";

import { KIND_LABELS } from "@/lib/model/kinds";
import type { admissions } from "@/lib/views/admissions/admissions";
import type { ItemOf, ResultOf } from "@/lib/views/core/view";
import { entryLink, entryRows, FINDINGS_COLUMN } from "../decisions/columns";
import { SLICE_COLUMN, TIME_COLUMN } from "../decisions/columns";
import { type Column, PROJECT_COLUMN } from "../table/column";
import { DataTable } from "../table/data-table";
import { Wide } from "../table/wide";
import type { Asked } from "../url/asked";
import { FieldValue } from "../values/field";
import { labelOf } from "../values/format";
import { SourceLink } from "../values/source-link";
import { ExpectedStatus, RecordedStatus } from "./status";

type Admission = ItemOf<typeof admissions>;

function requested(id: "intent" | "authority" | "transports" | "tools"): Column<Admission> {
  return {
    id,
    header: labelOf(id),
    cell: (admission) => <FieldValue<unknown> field={admission[id]} />,
  };
}

function codes(id: "why" | "recovery"): Column<Admission> {
  return {
    id,
    header: labelOf(id),
    hidden: true,
    cell: (admission) => (
      <SourceLink sources={[admission.source]}>{admission[id].join(", ") || "none"}</SourceLink>
    ),
  };
}

const COLUMNS: Column<Admission>[] = [
  { id: "id", header: "Admission", cell: (each) => entryLink("admissions", each, each.id) },
  { id: "kind", header: "Kind", hidden: true, cell: ({ kind }) => KIND_LABELS[kind] },
  PROJECT_COLUMN,
  SLICE_COLUMN,
  requested("intent"),
  requested("authority"),
  requested("transports"),
  requested("tools"),
  { id: "status", header: "Recorded", cell: ({ status }) => <RecordedStatus field={status} /> },
  {
    id: "expected",
    header: "Policy gives",
    term: "expected_status",
    cell: ({ expected_status }) => <ExpectedStatus word={expected_status} />,
  },
  codes("why"),
  codes("recovery"),
  FINDINGS_COLUMN,
  { ...TIME_COLUMN, hidden: true },
];

export function AdmissionsTable(props: { list: ResultOf<typeof admissions> & { asked: Asked } }) {
  return (
    <Wide>
      <DataTable<Admission>
        noun={["admission", "admissions"]}
        list={props.list}
        columns={COLUMNS}
        {...entryRows("admissions")}
        empty="An admission appears for each Workbench or capability admission record."
      />
    </Wide>
  );
}
