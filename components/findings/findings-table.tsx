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

const COLUMNS: Column<Finding>[] = [
  {
    id: "rule",
    header: "Rule",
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

/** A finding has no id. This is a digest of what stays the same as others come and go. */
function idOf({ project, slice, rule, result, actions_query, message, sources }: Finding): string {
  const about = actions_query ?? [message, sources.map(({ record, pointer }) => record + pointer)];
  const text = JSON.stringify([project, slice, rule, result, about]);
  const digest = [...text].reduce((sum, letter) => Math.imul(sum, 31) + letter.charCodeAt(0), 0);
  return (digest >>> 0).toString(36);
}

export function FindingsTable({ list }: { list: ResultOf<typeof findings> & { asked: Asked } }) {
  return (
    <DataTable
      noun={["finding", "findings"]}
      list={list}
      columns={COLUMNS}
      rowId={idOf}
      rowHref={({ sources }) => sourceHref(sources)}
      empty="No finding is not the same as a clean run: rules judge only what was recorded."
    />
  );
}
