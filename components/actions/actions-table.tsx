"use client";

import type { actions } from "@/lib/views/actions/actions";
import type { ResultOf } from "@/lib/views/core/view";
import { SliceLinks } from "../slices/slice-links";
import { type Column, PROJECT_COLUMN } from "../table/column";
import { DataTable } from "../table/data-table";
import { Link } from "../ui/link";
import type { Asked } from "../url/asked";
import { runHref } from "../url/hrefs";
import { sourceHref } from "../url/source-param";
import { TimeField } from "../values/field";
import { type Action, ACTION_COLUMNS as SHARED } from "./columns";

const COLUMNS: Column<Action>[] = [
  { id: "time", header: "Time", cell: ({ time }) => <TimeField field={time} /> },
  SHARED.kind,
  SHARED.tool,
  SHARED.verdict,
  SHARED.status,
  ...[SHARED.decision, SHARED.authority, SHARED.risk, SHARED.skill, SHARED.duration].map(
    (column) => ({ ...column, hidden: true }),
  ),
  SHARED.agent,
  {
    id: "slice",
    header: "Work Slice",
    term: "slice",
    cell: ({ id, slice, project }) => (
      <SliceLinks ids={slice === null ? [] : [slice]} project={project} query={{ row: id }} />
    ),
  },
  {
    id: "run",
    header: "Run",
    term: "run",
    cell: ({ id, run, project }) =>
      run === null ? (
        <span className="text-muted">none</span>
      ) : (
        <Link
          href={runHref(run, project, { row: id })}
          className="id block max-w-26 truncate text-accent"
        >
          {run}
        </Link>
      ),
  },
  PROJECT_COLUMN,
  SHARED.findings,
];

export function ActionsTable({ list }: { list: ResultOf<typeof actions> & { asked?: Asked } }) {
  return (
    <DataTable
      noun={["action record", "action records"]}
      list={list}
      columns={COLUMNS}
      rowId={({ id, project, slice }) => [id, project, slice].join("/")}
      rowHref={({ source }) => sourceHref([source])}
      empty="No AHGE action, action audit record or harness call has been read."
    />
  );
}
