"use client";

import type { EvidenceCell } from "@/lib/model/slice";
import { EVIDENCE_KINDS } from "@/lib/model/vocabulary";
import type { ItemOf, ResultOf } from "@/lib/views/core/view";
import type { evidence } from "@/lib/views/slices/evidence";
import { type Column, PROJECT_COLUMN } from "../table/column";
import { DataTable } from "../table/data-table";
import { Link } from "../ui/link";
import { Wide } from "../table/wide";
import type { Asked } from "../url/asked";
import { sliceHref } from "../url/hrefs";
import { sourceHref } from "../url/source-param";
import { WordBadge } from "../values/badge";
import { labelOf } from "../values/format";

type Row = ItemOf<typeof evidence>;

const COLUMNS: Column<Row>[] = [
  {
    id: "slice",
    header: "Work Slice",
    term: "slice",
    cell: ({ slice, project }) => (
      <Link href={sliceHref(slice, project)} className="id font-medium text-accent">
        {slice}
      </Link>
    ),
  },
  PROJECT_COLUMN,
  ...EVIDENCE_KINDS.map((kind): Column<Row> => ({
    id: kind,
    header: kind === "gate" ? "Gate result" : labelOf(kind),
    term: kind === "actions" ? "action" : kind,
    cell: (row) => <Cell {...row[kind]} />,
  })),
];

/** Says why on hover or focus, and opens the evidence or the line that calls for it. */
function Cell({ state, reason, sources }: EvidenceCell) {
  const target = sources.length > 0 ? sourceHref(sources) : undefined;
  const Tag = target ? "a" : "span";
  return (
    <Tag href={target} tabIndex={0} aria-description={reason}>
      <WordBadge word={state} />
    </Tag>
  );
}

export function EvidenceTable({ list }: { list: ResultOf<typeof evidence> & { asked: Asked } }) {
  return (
    <Wide>
      <DataTable
        noun={["Work Slice", "Work Slices"]}
        list={list}
        columns={COLUMNS}
        rowId={({ slice, project }) => `${project}/${slice}`}
        rowHref={({ slice, project }) => sliceHref(slice, project, { tab: "findings" })}
        empty="Evidence is checked for each slice that a governance record names."
      />
    </Wide>
  );
}
