import type { Cell } from "./cell";
import { getOrCreate, groupBy, isOneOf } from "./collections";
import type { Kind } from "./kinds";
import type { Reference, StoredRecord, Surroundings } from "./record";
import type { SliceEvidence } from "./slice";
import type { Cite } from "./source";

/**
 * Works something out once per slice, however many rules ask. Slices are checked one at a time, so
 * only the last is remembered: a WeakMap would carry every one of them into the old heap.
 */
export function perSlice<T extends object, Given extends SliceEvidence = SliceEvidence>(
  derive: (slice: Given) => T,
) {
  let last: { slice: Given; value: T } | undefined;
  return (slice: Given): T => {
    if (last?.slice !== slice) last = { slice, value: derive(slice) };
    return last.value;
  };
}

const recordsByKind = perSlice((slice) => groupBy(slice.records, (record) => record.kind));
const statementsByTopic = perSlice((slice) => groupBy(slice.statements, ({ about }) => about));
const cellsByPlace = perSlice(() => new Map<string, Cell[]>());

export function recordsOf(slice: SliceEvidence, kind: Kind): StoredRecord[] {
  return recordsByKind(slice).get(kind) ?? [];
}

/** The cells at a path in every record of a kind, whether or not they hold a value. */
export function cellsOf(slice: SliceEvidence, kind: Kind, path: string): Cell[] {
  return getOrCreate(cellsByPlace(slice), `${kind} ${path}`, () =>
    recordsOf(slice, kind).map((record) => record.root.at(path)),
  );
}

/** As `Cell.all`, in every record of a kind. */
export function allIn(slice: SliceEvidence, kind: Kind, path: string): Cell[] {
  return recordsOf(slice, kind).flatMap(({ root }) => root.all(path));
}

type SliceStatement = SliceEvidence["statements"][number];
type Topic = SliceStatement["about"];
export type StatementAbout<About extends Topic, Each = SliceStatement> = Each extends {
  about: infer Topics;
}
  ? About extends Topics
    ? Each
    : never
  : never;

export function statementsAbout<About extends Topic>(slice: SliceEvidence, about: About) {
  return (statementsByTopic(slice).get(about) ?? []) as StatementAbout<About>[];
}

export function eventsOf(slice: SliceEvidence, type: string): Cell[] {
  return cellsOf(slice, "visual_event", "event_type").filter((cell) => cell.text === type);
}

/** The resolved references in one field, named as its kind declares it. */
export function referencesIn(
  surroundings: Surroundings,
  record: StoredRecord,
  field: string,
): Reference[] {
  return surroundings.referencesOf(record).filter((reference) => reference.field === field);
}

export function targetsOf(references: Reference[], kind: Kind): StoredRecord[] {
  return references.flatMap(({ targets }) => targets.filter((target) => target.kind === kind));
}

export function isRejected({ kind, root }: StoredRecord): boolean {
  return kind === "pattern_selection" && root.at("decision.verdict").text === "rejected";
}

/** A rejected selection sets no requirements once another has taken its place. */
export const standingSelections = perSlice((slice) => {
  const selections = recordsOf(slice, "pattern_selection");
  const standing = selections.filter((selection) => !isRejected(selection));
  return standing.length > 0 ? standing : selections;
});

export function selected(slice: SliceEvidence, path: string): Cell[] {
  return standingSelections(slice).map((selection) => selection.root.at(path));
}

const EXECUTION_KINDS = [
  "execution_audit",
  "loop_run",
  "skill_execution",
  "capability_execution",
  "work_record",
] as const;
const STARTED = ["running", "completed", "failed"] as const;

function showsExecution({ kind, root }: StoredRecord): boolean {
  if (kind === "execution_record") return isOneOf(root.at("status").text, STARTED);
  return isOneOf(kind, EXECUTION_KINDS);
}

/** A line that shows that the slice has run, if any does. */
export function proofOfRun(slice: SliceEvidence): Cite | undefined {
  const execution = slice.records.find(showsExecution);
  return execution?.root.cite ?? slice.actions.find((action) => action.ran)?.cite();
}
