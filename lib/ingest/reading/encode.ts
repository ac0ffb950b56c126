import { getOrCreate } from "@/lib/model/collections";
import { type Document, lineOfTree, subtreeAt } from "@/lib/model/document";
import type { Draft, Shape } from "@/lib/model/draft";
import { type Batch, batchOf, type BatchRow, bytesOf, type Tie } from "@/lib/store/batch";
import { contentHash, digest, type Notes, standInName } from "@/lib/store/rows";
import { type ShapeText, shapeText } from "@/lib/store/shapes";
import { keptLines } from "./kept-lines";

/** Small, so that rows are gone before the garbage collector would have to move them. */
const MOST_BYTES = 256 * 1024;

const encodedShapes = new WeakMap<Shape, { text: ShapeText; bodyDigest: string }>();

/** Turns drafts into rows, and hands them on a batch at a time. */
export class BatchBuilder {
  private rows: BatchRow[] = [];
  private shapes: ShapeText[] = [];
  private shapeIndexes = new Map<string, number>();
  private ties = new Map<string, Tie>();
  private bytes = 0;

  constructor(
    private readonly send: (batch: Batch) => void,
    /** Of the file's latest record: its line and its shift together. */
    public lastPlace = 0,
  ) {}

  add(draft: Draft, document: Document): void {
    const shape = draft.shape && encodeShape(draft.shape);
    const withheld = draft.withheld ? digest(draft.withheld) : undefined;
    const tree = document.lines();
    const lines = tree === undefined ? undefined : subtreeAt(tree, draft.pointer);
    const line = document.line + (lines === undefined ? 0 : lineOfTree(lines));
    this.lastPlace = Math.max(line, this.lastPlace + 1);

    const row: BatchRow = {
      id: this.rows.length,
      line,
      shift: this.lastPlace - line,
      kind: draft.kind,
      name: draft.identity.name ?? "",
      identity: draft.identity.by,
      hash: "",
      time: draft.time ?? null,
      shape: shape ? this.indexOf(shape.text) : null,
      shapeDigest: shape?.text.digest ?? "",
      version: versionOf(draft),
      slice: draft.slice ?? null,
      anchor: draft.anchor ?? null,
      thread: draft.thread ?? null,
      pointer: document.pointer + draft.pointer || null,
      notes: notesOf(draft, withheld),
      facts: draft.facts === undefined ? null : JSON.stringify(draft.facts),
      lines: lines === undefined ? null : keptLines(lines, draft),
      body: JSON.stringify(draft.body),
    };
    row.hash = contentHash(row, shape?.bodyDigest, withheld);
    row.name ||= standInName(row);

    if (draft.thread !== undefined) this.addTies(draft.thread, draft.ties ?? []);
    this.rows.push(row);
    this.bytes += bytesOf(row);
    if (this.bytes > MOST_BYTES) this.flush();
  }

  flush(): void {
    const { rows, shapes, ties } = this;
    if (rows.length > 0) this.send(batchOf(rows, { shapes, ties: [...ties.values()] }));
    this.rows = [];
    this.shapes = [];
    this.shapeIndexes.clear();
    this.ties.clear();
    this.bytes = 0;
  }

  private indexOf(shape: ShapeText): number {
    return getOrCreate(this.shapeIndexes, shape.digest, () => this.shapes.push(shape) - 1);
  }

  /** Stored as digests, so that no id outlives the line that `forget` removes. */
  private addTies(thread: string, ties: string[]): void {
    for (const tie of [thread, ...ties]) {
      getOrCreate(this.ties, `${tie}\n${thread}`, (): Tie => [digest(tie), thread]);
    }
  }
}

function encodeShape(shape: Shape) {
  let encoded = encodedShapes.get(shape);
  if (!encoded) {
    const text = shapeText(shape);
    encoded = { text, bodyDigest: digest(text.body) };
    encodedShapes.set(shape, encoded);
  }
  return encoded;
}

/** An action's version is its time, which has a column of its own. */
function versionOf({ identity, shape, time }: Draft): string | null {
  if (shape && time !== undefined) return null;
  return ("version" in identity && identity.version) || null;
}

function notesOf(draft: Draft, withheld: string | undefined): string | null {
  const { spelling, noExport } = draft;
  const issues = draft.issues?.length ? draft.issues : undefined;
  if (!issues && !spelling && !noExport && !withheld) return null;
  return JSON.stringify({ issues, spelling, noExport, withheld } satisfies Notes);
}
