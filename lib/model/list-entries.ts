import type { Cell } from "./cell";

/** An entry of a list may be a bare name, or an object with the name under a key. */
export function nameCellOf(entry: Cell, key: string): Cell {
  return entry.text === undefined ? entry.at(key) : entry;
}

/** An entry that is unavailable, withheld or in the wrong form may be the one that is looked for. */
export function hidesName(entry: Cell, key: string): boolean {
  const name = nameCellOf(entry, key);
  if (entry.namesSomething && name.text === undefined) return true;
  return entry.absence !== undefined || name.absence !== undefined;
}
