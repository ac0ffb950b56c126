"use client";

import { kindCounts } from "@/lib/model/action-counts";
import type { ResultOf } from "@/lib/views/core/view";
import type { findings } from "@/lib/views/findings/findings";
import { SliceLink } from "../decisions/links";
import { type Column, PROJECT_COLUMN } from "../table/column";
import { DataTable } from "../table/data-table";
import { Link } from "../ui/link";
import type { Asked } from "../url/asked";
import { ruleHref } from "../url/hrefs";
import { sourceHref } from "../url/source-param";
import { WordBadge } from "../values/badge";
import type { Finding } from "../values/finding-list";
import { SourceList } from "../values/source-link";
import { findingId } from "./finding-id";

const COLUMNS: Column<Finding>[] = [
  {
    id: "rule",
    header: "Rule",
    layout: "yielding",
    cell: ({ rule }) => (
      <Link href={ruleHref(rule)} className="id">
        {rule}
      </Link>
    ),
  },
  { id: "result", header: "Result", cell: ({ result }) => <WordBadge word={result} /> },
  {
    id: "slice",
    header: "Work Slice",
    term: "slice",
    layout: "yielding",
    cell: (finding) => <SliceLink {...finding} />,
  },
  PROJECT_COLUMN,
  {
    id: "message",
    header: "Finding",
    term: "finding",
    layout: "wrap",
    cell: ({ message, sources, kinds, actions_query }) => (
      <>
        <p>{message}</p>
        {actions_query !== null && (
          <Link href={`/actions?${actions_query}`} className="mr-3 text-accent">
            {kindCounts(kinds)} with tool {new URLSearchParams(actions_query).get("tool")}
          </Link>
        )}
        <SourceList sources={sources} most={2} />
      </>
    ),
  },
];

export function FindingsTable({ list }: { list: ResultOf<typeof findings> & { asked: Asked } }) {
  return (
    <DataTable
      noun={["finding", "findings"]}
      list={list}
      columns={COLUMNS}
      rowId={findingId}
      rowHref={({ sources }) => sourceHref(sources)}
      empty="No finding is not the same as a clean run: rules judge only what was recorded."
    />
  );
}
