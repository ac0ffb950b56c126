"use client";

import type { ReactNode } from "react";
import { plural } from "@/lib/model/printable";
import { useSpansProjects } from "../shell/site";
import type { Asked } from "../url/asked";
import { setPlace, usePlace } from "../url/place";
import { type Column, PROJECT_COLUMN } from "./column";
import { ColumnsMenu } from "./columns-menu";
import { NoRows } from "./no-rows";
import { type Paged, Pager } from "./pager";
import { PlainTable } from "./plain-table";
import { useHeldList } from "./use-held-list";
import { useRowSelection } from "./use-row-selection";

interface Props<Item> {
  /** What one row is, and what several are: `["Work Slice", "Work Slices"]`. */
  noun: [string, string];
  list: Paged & { items: Item[]; asked?: Asked };
  columns: Column<Item>[];
  /** Unique in the list, and the same after a reload. */
  rowId(item: Item): string;
  /** Where Enter, or a click beside the values, leads: a page or a `sourceHref`. */
  rowHref?(item: Item): string;
  /** What to say when there are no rows and no filter is to blame. */
  empty?: ReactNode;
}

/** One page of a list. The server filters and pages; the address holds the row and the columns. */
export function DataTable<Item extends object>(props: Props<Item>) {
  const { noun, columns, rowId, rowHref, empty } = props;
  const { list, isHeld } = useHeldList(props.list, rowId);
  const toggled = usePlace().getAll("toggle");
  const spansProjects = useSpansProjects();
  const rowProps = useRowSelection(list.items, rowId, rowHref);
  if (list.items.length === 0) return <NoRows noun={noun[1]} list={list} empty={empty} />;

  const toggle = (id: string) =>
    setPlace({
      toggle: toggled.includes(id) ? toggled.filter((other) => other !== id) : [...toggled, id],
    });
  // `toggle` in the address names the columns that differ from their default.
  const isVisible = (column: Column<Item>) => {
    const { id, hidden = id === PROJECT_COLUMN.id && !spansProjects } = column;
    return column === columns[0] || hidden === toggled.includes(id);
  };
  return (
    <div className="flex flex-col gap-2">
      {isHeld && <HeldNotice />}
      <PlainTable
        label={noun[1]}
        items={list.items}
        columns={columns.filter(isVisible)}
        rowProps={rowProps}
      />
      <div className="flex flex-wrap items-center gap-2">
        <p aria-live="polite" className="mr-auto text-muted">
          {list.items.length < list.total && `${list.items.length} of `}
          {plural(list.total, ...noun)}
        </p>
        <ColumnsMenu
          columns={columns.slice(1).map((column) => ({ ...column, isVisible: isVisible(column) }))}
          onToggle={toggle}
        />
        <Pager list={list} />
      </div>
    </div>
  );
}

/** It floats, since a line above the table would move the very row that is being held. */
function HeldNotice() {
  return (
    <p
      role="status"
      className="card fixed right-3 bottom-14 z-20 flex items-center gap-3 py-1 pr-1 pl-3 text-xs shadow-lg md:right-auto md:left-50 print:hidden"
    >
      The list has moved on, and is held at the selected row.
      <button type="button" className="button min-h-6" onClick={() => setPlace({ row: undefined })}>
        Show the latest
      </button>
    </p>
  );
}
