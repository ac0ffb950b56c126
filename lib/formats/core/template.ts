import { Cell } from "@/lib/model/cell";
import type { Document } from "@/lib/model/document";
import { childPointer, valueAt } from "@/lib/model/json";
import type { RawObject, RecordKind } from "./kind";

const PLACEHOLDER = /<[\w\s|,.:'-][\w\s|,.:'/-]*>|\{\{[^{}]*\}\}|^(TODO|TBD|\.\.\.|…)$/;
const ALTERNATIVES = /^[\w -]+(\|[\w -]+)+$/;

/** An unfilled template: its names are placeholders, or it has none and is mostly blanks. */
export function isTemplate(kind: RecordKind, document: Document, pointer: string): boolean {
  const value = valueAt(document.value, pointer) as RawObject;
  const root = new Cell(value);
  const paths = [kind.id ?? [], kind.slice ?? []].flat();
  const names = paths.map((path) => root.at(path).value).filter((name) => !isBlank(name));
  if (!names.every(isPlaceholderName)) return false;
  // What a program writes with no name of its own, such as a receipt, comes from no template.
  if (paths.length === 0 && kind.wrapper === undefined) return false;

  const { filled, placeholders, empty, nulls } = countValues(value);
  const unfilled = placeholders + empty + nulls;
  // A log is written by a program, whose blanks only say that it has no value.
  const isLogged = document.inJsonLines && filled > 1;
  if (names.length > 0) return (isLogged ? placeholders : unfilled) > 1;
  if (unfilled <= filled) return false;
  // So does a `null` that is written out. A YAML template writes nothing.
  const isLeftEmpty = (key: string) => document.writtenAs(childPointer(pointer, key)) === "";
  const toFill = placeholders + (isLogged ? 0 : empty);
  return toFill > 0 || filled < 2 || Object.keys(value).some(isLeftEmpty);
}

/** An id such as `run7|2` has parts, and is no choice among words. */
function isPlaceholderName(name: unknown): boolean {
  const hasParts = typeof name === "string" && ALTERNATIVES.test(name) && /\d/.test(name);
  return isPlaceholder(name) && !hasParts;
}

function isBlank(value: unknown): boolean {
  return value === undefined || value === null || value === "";
}

export function isPlaceholder(value: unknown): boolean {
  if (typeof value !== "string" || value.includes("</")) return false;
  return PLACEHOLDER.test(value) || (value.includes("|") && ALTERNATIVES.test(value));
}

/** Booleans and numbers are left out: a template gives them defaults. */
function countValues(value: unknown, counts = { filled: 0, placeholders: 0, empty: 0, nulls: 0 }) {
  if (value === null) counts.nulls += 1;
  else if (value === "") counts.empty += 1;
  else if (isPlaceholder(value)) counts.placeholders += 1;
  else if (typeof value === "string") counts.filled += 1;
  else if (typeof value === "object") {
    for (const child of Object.values(value)) countValues(child, counts);
  }
  return counts;
}
