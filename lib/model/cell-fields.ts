import type { Cell } from "./cell";
import { type CitedField, reported, unavailable, unknown } from "./field";

/** The text in a cell, or why there is none. */
export function textAt(cell: Cell): CitedField<string> {
  if (cell.text !== undefined) return reported(cell.text, [cell.cite]);
  if (!cell.exists) return unavailable(`The record has no ${cell.name}.`, [cell.cite]);
  const says = cell.absence === "unavailable" ? unavailable : unknown;
  return says(`The record gives ${cell.name} as ${cell.shown}.`, [cell.cite]);
}

export function listAt(cell: Cell): CitedField<string[]> {
  if (!Array.isArray(cell.value) && cell.text === undefined) {
    return textAt(cell) as CitedField<never>;
  }
  return reported(
    cell.items.map((item) => item.shown),
    [cell.cite],
  );
}
