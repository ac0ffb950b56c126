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
  if (names.length > 0) return names.every(isPlaceholderName) && countUnfilled(value).unfilled > 1;
  // What a program writes with no name of its own, such as a receipt, comes from no template.
  if (paths.length === 0 && kind.wrapper === undefined) return false;
  const { unfilled, nulls, all } = countUnfilled(value);
  if (unfilled * 2 <= all) return false;
  // Programs write `null` for what they have no value for. A YAML template writes nothing.
  const isLeftEmpty = (key: string) => document.writtenAs(childPointer(pointer, key)) === "";
  return unfilled > nulls || all - unfilled < 2 || Object.keys(value).some(isLeftEmpty);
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
function countUnfilled(value: unknown, counts = { unfilled: 0, nulls: 0, all: 0 }) {
  if (typeof value === "object" && value !== null) {
    for (const child of Object.values(value)) countUnfilled(child, counts);
  } else if (typeof value === "string" || value === null) {
    counts.all += 1;
    if (value === null) counts.nulls += 1;
    if (isBlank(value) || isPlaceholder(value)) counts.unfilled += 1;
  }
  return counts;
}
