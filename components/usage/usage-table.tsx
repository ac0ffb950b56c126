"use client";

import { ACTION_KINDS, type UsageDimension } from "@/lib/model/vocabulary";
import type { ItemOf, ResultOf } from "@/lib/views/core/view";
import type { usage } from "@/lib/views/usage/usage";
import { KINDS } from "../counts/action-kinds";
import { CountLink } from "../counts/count-link";
import type { Column } from "../table/column";
import { Pager } from "../table/pager";
import { PlainTable } from "../table/plain-table";
import { useRowSelection } from "../table/use-row-selection";
import { Link } from "../ui/link";
import { usePlace } from "../url/place";
import { href, type Query } from "../url/query";
import { WordBadge } from "../values/badge";
import { labelOf } from "../values/format";
import { Term } from "../values/term";
import { hasCounts, rowsBehind } from "./rows-behind";

type Row = ItemOf<typeof usage>;

interface Props {
  by: UsageDimension;
  list: ResultOf<typeof usage>;
  scope: Query;
}

export function UsageTable({ by, list, scope }: Props) {
  const parameters = usePlace();
  // Only a field of the slice itself can be conflicted, but a record may use the word as a name.
  const canConflict = by === "vehicle" || by === "pattern" || hasCounts(list.conflicted);
  const rows: Row[] = [
    ...list.items,
    ...(canConflict ? [{ name: "conflicted", ...list.conflicted }] : []),
    { name: "unavailable", ...list.unavailable },
  ];
  const behind = ({ name }: Row) => rowsBehind(by, name, scope);
  const chartOf = (row: Row) =>
    Object.keys(row.actions).length > 0
      ? href("/usage", { only: row.name, row: row.name }, parameters)
      : undefined;
  const rowProps = useRowSelection(
    rows,
    ({ name }) => name,
    (row) => chartOf(row) ?? href("/slices", behind(row).slices),
  );

  const countOf = (list: "slices" | "runs"): Column<Row> => ({
    id: list,
    header: labelOf(list),
    term: list === "runs" ? "run" : "slice",
    layout: "numeric",
    cell: (row) => <CountLink count={row[list]} href={href(`/${list}`, behind(row).slices)} />,
  });
  const columns: Column<Row>[] = [
    {
      id: "name",
      header: labelOf(by),
      term: by === "agent" || by === "tool" ? undefined : by,
      cell: (row) => <Name by={by} name={row.name} href={chartOf(row)} />,
    },
    countOf("slices"),
    ...(rows.some(({ runs }) => runs) ? [countOf("runs")] : []),
    ...ACTION_KINDS.map((kind): Column<Row> => ({
      id: kind,
      header: KINDS[kind].heading,
      term: KINDS[kind].term,
      layout: "numeric",
      cell: (row) => {
        const target = href("/actions", { ...behind(row).actions, kind });
        return <CountLink count={row.actions[kind]} href={target} />;
      },
    })),
  ];
  return (
    <>
      <PlainTable label={`Usage by ${by}`} items={rows} columns={columns} rowProps={rowProps} />
      <Pager list={list} />
    </>
  );
}

function Name({ by, name, href }: { by: UsageDimension; name: string; href?: string }) {
  if (name === "conflicted" || name === "unavailable") {
    return (
      <Term name={name}>
        <WordBadge word={name} />
      </Term>
    );
  }
  const shown = by === "verdict" ? <WordBadge word={name} /> : <bdi className="id">{name}</bdi>;
  return href ? <Link href={href}>{shown}</Link> : shown;
}
