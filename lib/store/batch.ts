import { type Seal, type Sealed, sealOf } from "./ledger";
import { HASH_BYTES, type RecordContent } from "./rows";
import type { ShapeText } from "./shapes";

/** About what a row takes besides its long texts. */
const SMALL_COLUMNS = 400;

/** A record on its way into a batch. `id` counts from 0, and `shape` is an index into `shapes`. */
export type BatchRow = RecordContent & Sealed;

export type Tie = [tie: string, thread: string];

type Column = Exclude<keyof RecordContent, "hash">;

const COLUMNS = Object.keys({
  line: true,
  shift: true,
  kind: true,
  name: true,
  identity: true,
  time: true,
  shape: true,
  version: true,
  slice: true,
  anchor: true,
  thread: true,
  pointer: true,
  notes: true,
  facts: true,
  lines: true,
  body: true,
} satisfies Record<Column, true>) as Column[];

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
  const shared: Record<string, unknown> = {};
  const varying: Record<string, unknown[]> = {};
  for (const column of COLUMNS) {
    if (isConstant(rows, column)) shared[column] = rows[0]?.[column];
    else varying[column] = rows.map((row) => row[column]);
  }
  const hashes = new Uint8Array(rows.length * HASH_BYTES);
  Buffer.from(hashes.buffer).write(rows.map((row) => row.hash).join(""), "hex");
  return {
    size: rows.length,
    bytes: rows.reduce((sum, row) => sum + bytesOf(row), 0),
    shared,
    varying,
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

function isConstant(rows: BatchRow[], column: Column): boolean {
  const first = rows[0]?.[column];
  for (const row of rows) if (row[column] !== first) return false;
  return true;
}
