"use client";

import type { ResultOf } from "@/lib/views/core/view";
import type { runs } from "@/lib/views/runs/runs";
import { SliceLinks } from "../slices/slice-links";
import { type Column, PROJECT_COLUMN } from "../table/column";
import { DataTable } from "../table/data-table";
import type { Asked } from "../url/asked";
import { runHref } from "../url/hrefs";
import type { RunItem } from "./run";
import { RUN_FIELDS } from "./run-fields";
import { RunName } from "./run-name";

const SHOWN_AT_FIRST = ["agent", "started", "tool_calls", "input_tokens", "output_tokens"];

const COLUMNS: Column<RunItem>[] = [
  {
    id: "id",
    header: "Run",
    term: "run",
    cell: (run) => <RunName {...run} />,
  },
  { id: "harness", header: "Harness", term: "harness", cell: ({ harness }) => harness },
  PROJECT_COLUMN,
  ...RUN_FIELDS.map(({ name, label, isFigure, show }): Column<RunItem> => ({
    id: name,
    header: label,
    layout: isFigure ? "numeric" : undefined,
    hidden: !SHOWN_AT_FIRST.includes(name),
    cell: show,
  })),
  {
    id: "slices",
    header: "Work Slice",
    term: "slice",
    cell: ({ slices, project }) => <SliceLinks ids={slices} project={project} />,
  },
];

export function RunsTable({ list }: { list: ResultOf<typeof runs> & { asked?: Asked } }) {
  return (
    <DataTable
      noun={["run", "runs"]}
      list={list}
      columns={COLUMNS}
      rowId={({ id, project, parent }) => [project, parent, id].join("/")}
      rowHref={({ id, project }) => runHref(id, project)}
      empty="Runs come from Claude Code transcripts, Codex rollouts and OTLP files. Name their folder to read them."
    />
  );
}
