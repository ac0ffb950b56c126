import type { ActionFacts } from "@/lib/model/action";
import { Cell } from "@/lib/model/cell";
import { memoised, unique } from "@/lib/model/collections";
import type { Document } from "@/lib/model/document";
import type { Draft, Identity, Shape } from "@/lib/model/draft";
import { isObject, valueAt } from "@/lib/model/json";
import type { Issue } from "@/lib/model/record";
import { keeperOf } from "./keep";
import { Keeping } from "./keeping";
import type { RawObject, RecordKind } from "./kind";
import { isSensitive, noExportPointers } from "./labels";
import { issuesOf } from "./validate";

/** What a record takes from the one that it is embedded in, and what a host leaves to its guest. */
export interface Embedding {
  slice?: string;
  sensitive?: boolean;
  noExport?: boolean;
  /** Pointers to records inside this one. They are no fault of its schema. */
  guests?: string[];
}

/** Labels on a container or a host cover the records inside it. */
export function within(value: RawObject, outer: Embedding = {}): Embedding {
  const { restrictions_applied, restrictions } = value;
  return {
    slice: outer.slice,
    sensitive: outer.sensitive || isSensitive(value),
    noExport: outer.noExport || noExportPointers({ restrictions_applied, restrictions }).length > 0,
  };
}

const idPointersOf = memoised(Infinity, ({ id, slice }: RecordKind) =>
  [id ?? [], slice ?? []].flat().map((path) => new Cell({}).at(path).pointer),
);

/** Reduces the record at a pointer to its metadata, and validates what is left. */
export function draftOf(
  kind: RecordKind,
  document: Document,
  pointer: string,
  embedding: Embedding = {},
): Draft {
  const raw = valueAt(document.value, pointer) as RawObject;
  const keeping = new Keeping(document, pointer, embedding.sensitive, idPointersOf(kind));
  const body = keeperOf(kind.schema)(raw, "", keeping);
  const root = new Cell(body);
  const issues = [...issuesOf(kind.schema, body), ...keeping.issues].filter(
    (issue) => !embedding.guests?.includes(issue.pointer),
  );
  const own = issues.filter((issue) => isOwn(issue, kind));
  const slice = firstOf(kind.slice, (path) => root.at(path).text) ?? embedding.slice;
  // A pointer into a withheld value would give its keys away.
  const barred = noExportPointers(raw).filter((at) => valueAt(body, at) !== undefined);
  const noExport = embedding.noExport ? [""] : barred;

  return {
    kind: kind.kind,
    pointer,
    identity: identityOf(kind, root, slice, document),
    // An entry of a list or a map may be no object at all. Its issues say what it is.
    body: isObject(body) ? body : {},
    shape: kind.action && actionShape(kind.action.facts(root), issues, own),
    time: firstOf(kind.time, (path) => timeAt(root.at(path), kind)),
    slice,
    anchor: kind.anchor && root.at(kind.anchor).text,
    facts: kind.facts?.(raw, root),
    issues: own.length > 0 ? own : undefined,
    spelling: keeping.spelling,
    noExport: noExport.length > 0 ? noExport : undefined,
    withheld: keeping.withheld,
  };
}

/** Actions share their faults through their shape, but for those that quote a value of their own. */
function isOwn({ pointer }: Issue, { action, time = [] }: RecordKind): boolean {
  return !action || (action.varying ?? time).includes(pointer.slice(1));
}

function actionShape(facts: Omit<ActionFacts, "issues">, issues: Issue[], own: Issue[]): Shape {
  const action: ActionFacts = { ...facts, issues: issues.filter((issue) => !own.includes(issue)) };
  if (own.length > 0) action.ownIssues = unique(own.map(({ type }) => type));
  return { body: {}, action };
}

function identityOf(
  kind: RecordKind,
  root: Cell,
  slice: string | undefined,
  document: Document,
): Identity {
  const id = kind.id && root.at(kind.id).text;
  const version = kind.version && root.at(kind.version).text;
  if (id) return { by: "id", name: id, version };
  if (kind.fixedName) return { by: "slice", name: kind.fixedName };
  if (kind.action || document.inJsonLines) return { by: "occurrence" };
  return slice === undefined ? { by: "content" } : { by: "slice", name: slice, version };
}

/** A bare date puts a record in a period, but is too coarse to put an action on a timeline. */
function timeAt(cell: Cell, kind: RecordKind): number | undefined {
  return kind.action ? cell.time : cell.dayOrTime;
}

function firstOf<T>(paths: string[] = [], read: (path: string) => T | undefined): T | undefined {
  return paths.map(read).find((value) => value !== undefined);
}
