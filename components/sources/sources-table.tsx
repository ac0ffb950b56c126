"use client";

import { useMemo } from "react";
import { MOST_PROBLEMS } from "@/lib/model/limits";
import { type Column, PROJECT_COLUMN } from "../table/column";
import { DataTable } from "../table/data-table";
import type { Paged } from "../table/pager";
import type { Asked } from "../url/asked";
import { itemHref } from "../url/hrefs";
import { Absent } from "../values/field";
import { formatCount } from "../values/format";
import { FileState, passedOver } from "./file-state";
import { sharedFolder } from "./shared-folder";
import type { SourceRow } from "./source-row";

const NONE = <span className="text-muted">none</span>;

const pageOf = ({ file, project }: SourceRow) => itemHref("sources", file, project);

function columnsUnder(folder: string): Column<SourceRow>[] {
  return [
    {
      id: "file",
      header: "File",
      layout: "wrap",
      cell: (source) => (
        <a href={pageOf(source)} className="id text-accent hover:underline">
          {source.file.slice(folder.length)}
        </a>
      ),
    },
    PROJECT_COLUMN,
    { id: "state", header: "State", cell: ({ state }) => <FileState state={state} /> },
    { id: "formats", header: "Format", cell: ({ formats }) => formats.join(", ") || NONE },
    {
      id: "size",
      header: "Bytes",
      layout: "numeric",
      hidden: true,
      cell: ({ size }) => (size === null ? <Absent /> : formatCount(size)),
    },
    { id: "records", header: "Records", layout: "numeric", cell: (s) => formatCount(s.records) },
    { id: "problems", header: "Problems", cell: FirstProblem },
    { id: "unknown", header: "Passed over", cell: (source) => passedOver(source) || NONE },
  ];
}

function FirstProblem({ problems: [first], moreProblems: more }: SourceRow) {
  if (!first) return NONE;
  const bound = more >= MOST_PROBLEMS ? "at least " : "";
  return (
    <span className="block w-72 whitespace-normal wrap-anywhere text-red">
      Line {first.line}: {first.message}
      {more > 0 && ` (and ${bound}${formatCount(more)} more)`}
    </span>
  );
}

export function SourcesTable({ list }: { list: Paged & { items: SourceRow[]; asked: Asked } }) {
  const folder = sharedFolder(list.items.map(({ file }) => file));
  const columns = useMemo(() => columnsUnder(folder), [folder]);
  return (
    <>
      {folder && (
        <p className="wrap-anywhere text-muted">
          Under <bdi className="id">{folder}</bdi>
        </p>
      )}
      <DataTable
        noun={["file", "files"]}
        list={list}
        columns={columns}
        rowId={({ file, project }) => `${project}:${file}`}
        rowHref={pageOf}
      />
    </>
  );
}
