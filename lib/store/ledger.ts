import { hash } from "node:crypto";
import type { Database } from "./database";
import { type Manifest, manifestOf } from "./manifest";
import type { RecordContent } from "./rows";

export interface LedgerEntry {
  id: number;
  time: number;
  /** What a `forget` says of itself, as JSON. An ingest has only its blocks. */
  forgotten: string | null;
  hash: string;
}

export const ENTRIES = "SELECT id, time, forgotten, lower(hex(hash)) AS hash FROM ledger";

/** What a block vouches for: all of a record but its place in the file, which can move. */
export type Sealed = Pick<
  RecordContent,
  "line" | "name" | "identity" | "version" | "anchor" | "hash" | "notes"
> & { id: number; shapeDigest: string };

/** What a block says of its records. It holds wherever in the table they come to stand. */
export interface Seal {
  /** From its first row to its last. */
  span: number;
  records: number;
  digest: string;
  manifest: Manifest;
}

export interface SealedFile {
  id: number;
  project: string;
  path: string;
  lot?: number | null;
}

export function sealOf(rows: Sealed[]): Seal {
  return {
    span: (rows.at(-1)?.id ?? 0) - (rows[0]?.id ?? 0),
    records: rows.length,
    digest: digestOf(rows),
    manifest: manifestOf(rows),
  };
}

export function digestOf(rows: Sealed[]): string {
  const first = rows[0]?.id ?? 0;
  const rare = rows
    .filter(({ version, anchor, notes }) => version || anchor || notes)
    .map(({ id, version, anchor, notes }) => [id - first, version, anchor, notes]);
  const columns = [
    rows.map((row) => row.id - first),
    rows.map((row) => row.hash),
    rows.map((row) => row.shapeDigest),
    rows.map((row) => row.identity),
    rows.map((row) => row.name),
  ];
  return sha256(JSON.stringify(rare), ...columns.map((column) => column.join("\n")));
}

/** Ties the digest of some rows to their place. */
export function blockDigest(file: SealedFile, firstRow: number, digest: string): string {
  return sha256(JSON.stringify([file.project, file.path, firstRow, digest]));
}

export function addBlock(db: Database, entry: number, file: SealedFile, row: number, seal: Seal) {
  const { listing, marks } = seal.manifest;
  db.run(
    `INSERT INTO blocks (entry, file, lot, first_row, last_row, records, digest, listing, marks)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    [entry, file.id, file.lot ?? null, row, row + seal.span, seal.records],
    [Buffer.from(blockDigest(file, row, seal.digest), "hex"), listing, marks],
  );
}

function sha256(...texts: string[]): string {
  return hash("sha256", texts.join("\0"));
}

/** Row numbers are never used twice, even after `forget`. */
export function nextRow(db: Database): number {
  return (db.value<number | null>("SELECT max(last_row) FROM blocks") ?? 0) + 1;
}

export function lastEntry(db: Database): LedgerEntry | undefined {
  return db.get<LedgerEntry>(`${ENTRIES} ORDER BY id DESC LIMIT 1`);
}

export function nextEntryId(db: Database): number {
  return (lastEntry(db)?.id ?? 0) + 1;
}

export function entryHash(db: Database, entry: Omit<LedgerEntry, "hash">, previous: string) {
  const blocks = db.column<string>(
    "SELECT first_row || '-' || last_row || ' ' || hex(digest) FROM blocks WHERE entry = ? ORDER BY id",
    entry.id,
  );
  const own = JSON.stringify([previous, entry.id, entry.time, entry.forgotten]);
  return sha256(own, blocks.join("\n"));
}

/** Closes the entry under which this transaction added its blocks, and gives the new head. */
export function appendEntry(db: Database, forgotten?: object): string {
  const entry = {
    id: nextEntryId(db),
    time: Date.now(),
    forgotten: forgotten ? JSON.stringify(forgotten) : null,
  };
  const head = entryHash(db, entry, lastEntry(db)?.hash ?? "");
  db.run("INSERT INTO ledger VALUES (@id, @time, @forgotten, unhex(@head))", { ...entry, head });
  return head;
}
