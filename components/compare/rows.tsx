import type { ReactNode } from "react";
import { compareNames, unique } from "@/lib/model/collections";
import type { Field } from "@/lib/model/field";

export type Pair<T> = readonly [T, T];

export interface Row {
  label: ReactNode;
  cells: Pair<ReactNode>;
  differs: boolean;
  /** What to say in place of "same", where that would claim too much. */
  alike?: string;
  /** Likewise in place of "differs". */
  unlike?: string;
}

export interface Group {
  title: string;
  rows: Row[];
}

/** `essence` is what has to be equal for the two sides to count as the same. */
export function rowOf<T>(
  label: ReactNode,
  [a, b]: Pair<T>,
  show: (side: T) => ReactNode,
  essence: (side: T) => unknown,
): Row {
  return { label, cells: [show(a), show(b)], differs: textOf(essence(a)) !== textOf(essence(b)) };
}

/** A row for each name that either side has, in name order. */
export function rowsByName<Item extends { name: string }>(
  [a, b]: Pair<Item[]>,
  show: (item: Item) => ReactNode,
  whenAbsent: string,
): Row[] {
  const names = unique([...a, ...b].map(({ name }) => name)).sort(compareNames);
  return names.map((name) => {
    const find = (items: Item[]) => items.find((item) => item.name === name);
    return rowOf(
      <code>{name}</code>,
      [find(a), find(b)],
      (item) => (item ? show(item) : <span className="text-muted">{whenAbsent}</span>),
      (item) => item,
    );
  });
}

/** A row for a field. A side that lacks a value is known neither to be the same nor to differ. */
export function fieldRow<T>(
  label: ReactNode,
  pair: Pair<T>,
  show: (side: T) => ReactNode,
  fieldsOf: (side: T) => [Field<unknown>, ...Field<unknown>[]],
): Row {
  const row = rowOf(label, pair, show, (side) => fieldsOf(side).map(essenceOf));
  const lacking = pair.filter((side) => "reason" in fieldsOf(side)[0]).length;
  if (lacking === 2) return { ...row, differs: false, alike: "no value" };
  return lacking === 1 ? { ...row, unlike: "one side only" } : row;
}

/** A unit that both sides lack does not differ by the wording of their reasons. */
function essenceOf(field: Field<unknown>): unknown {
  return "reason" in field ? field.state : field;
}

/** Equal values always stand in different places, so sources are left out. */
function textOf(value: unknown): string | undefined {
  return JSON.stringify(value, (key, inner: unknown) => (key === "sources" ? undefined : inner));
}
