import { type Seal, type Sealed, sealOf } from "./ledger";
import { HASH_BYTES, type RecordContent } from "./rows";
import type { ShapeText } from "./shapes";

/** About what a row takes besides its long texts. */
const SMALL_COLUMNS = 400;

/** A record on its way into a batch. `id` counts from 0, and `shape` is an index into `shapes`. */
export type BatchRow = RecordContent & Sealed;

export type Tie = [tie: string, thread: string];

type Column = Exclude<keyof RecordContent, "hash">;

/** Records of one file, sealed. They are in columns, which cost less to send and bind than rows. */
export interface Batch {
  size: number;
  /** Roughly, in memory. */
  bytes: number;
  /** The columns that have one value in every row. */
  shared: Partial<Pick<RecordContent, Column>>;
  varying: { [Name in Column]?: RecordContent[Name][] };
  hashes: Uint8Array;
  seal: Seal;
  /** A shape that the writer has been given before may be its digest alone. */
  shapes: (ShapeText | string)[];
  ties: Tie[];
}

export function batchOf(rows: BatchRow[], { shapes, ties }: Pick<Batch, "shapes" | "ties">): Batch {
  const columns = Object.entries(columnsOf(rows));
  const same = columns.filter(([, values]) => isConstant(values));
  const hashes = new Uint8Array(rows.length * HASH_BYTES);
  Buffer.from(hashes.buffer).write(rows.map((row) => row.hash).join(""), "hex");
  return {
    size: rows.length,
    bytes: rows.reduce((sum, row) => sum + bytesOf(row), 0),
    shared: Object.fromEntries(same.map(([name, values]) => [name, values[0]])),
    varying: Object.fromEntries(columns.filter((column) => !same.includes(column))),
    hashes,
    seal: sealOf(rows),
    shapes,
    ties,
  };
}

export function rowsOf({ size, shared, varying, hashes, shapes }: Batch): BatchRow[] {
  const columns = Object.entries(varying);
  return Array.from({ length: size }, (_, id) => {
    const hash = Buffer.from(hashAt(hashes, id)).toString("hex");
    const row = Object.assign({ id, hash }, shared) as BatchRow;
    for (const [name, values] of columns) Reflect.set(row, name, values[id]);
    const shape = row.shape === null ? "" : shapes[row.shape]!;
    row.shapeDigest = typeof shape === "string" ? shape : shape.digest;
    return row;
  });
}

export function bytesOf({ body, facts, lines, notes }: RecordContent): number {
  return (
    SMALL_COLUMNS + body.length + (facts?.length ?? 0) + (lines?.length ?? 0) + (notes?.length ?? 0)
  );
}

export function hashAt(hashes: Uint8Array, index: number): Uint8Array {
  return new Uint8Array(hashes.buffer, hashes.byteOffset + index * HASH_BYTES, HASH_BYTES);
}

function isConstant(values: unknown[]): boolean {
  return values.every((value) => value === values[0]);
}

/** Spelt out, since reading a field by a name in a variable is several times slower. */
function columnsOf(rows: BatchRow[]): Required<Batch["varying"]> {
  return {
    line: rows.map((row) => row.line),
    shift: rows.map((row) => row.shift),
    kind: rows.map((row) => row.kind),
    name: rows.map((row) => row.name),
    identity: rows.map((row) => row.identity),
    time: rows.map((row) => row.time),
    shape: rows.map((row) => row.shape),
    version: rows.map((row) => row.version),
    slice: rows.map((row) => row.slice),
    anchor: rows.map((row) => row.anchor),
    thread: rows.map((row) => row.thread),
    pointer: rows.map((row) => row.pointer),
    notes: rows.map((row) => row.notes),
    facts: rows.map((row) => row.facts),
    lines: rows.map((row) => row.lines),
    body: rows.map((row) => row.body),
  };
}
