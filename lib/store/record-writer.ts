import { createHash } from "node:crypto";
import { type Batch, batchOf, hashAt, rowsOf } from "./batch";
import type { Database } from "./database";
import { LOSS_MATTERS, RECORDS_OF_FILE } from "./files";
import { layoutWriter, lineTreeIn } from "./layouts";
import { addBlock, nextRow, type SealedFile } from "./ledger";
import { Presence, type RecordContent } from "./rows";
import type { Shapes } from "./shapes";

export interface TargetFile extends SealedFile {
  /** Whether what is being read may be among its rows already. */
  mayKnowRows: boolean;
}

interface KnownRow extends Pick<RecordContent, "line" | "shift" | "pointer" | "lines"> {
  id: number;
  presence: number;
}

const MOST_NAMES_REMEMBERED = 10_000;

const KNOWN = `r.id, r.line, r.shift, r.pointer, ${lineTreeIn("r")} AS lines, r.presence`;
const IS_REMOVED = `r.presence = ${Presence.removedFromFile}`;

/** Adds the records of one ingest. Rows whose place or presence changes go in `temp.touched`. */
export class RecordWriter {
  readonly firstRow: number;
  nextRow: number;
  /** Records that were read again and found as they were. */
  seenAgain = 0;
  private hasNameIndex = true;
  private readonly sought = new Set<string>();
  private readonly storedLines: ReturnType<typeof layoutWriter>;

  constructor(
    private readonly db: Database,
    private readonly shapes: Shapes,
    private readonly ingest: number,
  ) {
    this.storedLines = layoutWriter(db);
    this.firstRow = nextRow(db);
    this.nextRow = this.firstRow;
  }

  /** For the rest of the reading. Gives the function that builds it again. */
  dropNameIndex(): () => void {
    this.hasNameIndex = false;
    return this.db.dropIndexes("records_by_name");
  }

  /**
   * Notes a file's rows, so that those which are not met again can be marked as removed. Months of
   * rotation leave millions that are removed already, so those are found by name where they can be.
   */
  startRereading(file: number): void {
    this.noteUnmet(file, this.hasNameIndex ? `NOT ${IS_REMOVED}` : "true");
  }

  /** For a file that is read on, whose removed rows may come back. */
  startRegaining(file: number): void {
    if (!this.hasNameIndex) this.noteUnmet(file, IS_REMOVED);
  }

  finishRereading(file: number, { readWhole }: { readWhole: boolean }): void {
    const { db } = this;
    const lost = `r.id IN (SELECT record FROM temp.unmet WHERE file = ?) AND NOT ${IS_REMOVED}`;
    // Without their index, looking for namesakes would cost more than it can save.
    const touched = this.hasNameIndex ? `${lost} AND ${LOSS_MATTERS}` : lost;
    if (readWhole) {
      db.run(`INSERT OR IGNORE INTO temp.touched SELECT id FROM records r WHERE ${touched}`, file);
      db.run(`UPDATE records AS r SET presence = ${Presence.removedFromFile} WHERE ${lost}`, file);
    }
    db.run("DELETE FROM temp.unmet WHERE file = ?", file);
  }

  add(file: TargetFile, found: Batch): void {
    const shapeIds = found.shapes.map((shape) => this.shapes.intern(shape));
    const batch = file.mayKnowRows ? this.withoutKnownRows(file, found) : found;
    if (batch.size === 0) return;

    addBlock(this.db, this.ingest, file, this.nextRow, batch.seal);
    this.insert(file, batch, shapeIds);
    this.db.insertMany("INSERT OR IGNORE INTO ties VALUES (@project, ?, ?)", batch.ties.flat(), {
      project: file.project,
    });
  }

  private noteUnmet(file: number, condition: string): void {
    const rows = `${RECORDS_OF_FILE} AND ${condition}`;
    this.db.run(`INSERT INTO temp.unmet SELECT b.file, r.hash, r.id FROM ${rows}`, file);
  }

  private insert(file: TargetFile, batch: Batch, shapeIds: number[]): void {
    const idOf = (shape: number | null) => (shape === null ? null : shapeIds[shape]!);
    const place = { project: file.project, file: file.id, ingest: this.ingest };
    const varying: Record<string, unknown[]> = { ...batch.varying };
    const shared: Record<string, unknown> = { ...batch.shared, ...place };
    if (batch.varying.shape) varying.shape = batch.varying.shape.map(idOf);
    else shared.shape = idOf(batch.shared.shape ?? null);
    if (batch.varying.lines) varying.lines = batch.varying.lines.map(this.storedLines);
    else shared.lines = this.storedLines(batch.shared.lines ?? null);

    const columns = Object.values(varying);
    const values: unknown[] = [];
    const ofProject = tiebreakOf(createHash("sha256").update(file.project).digest());
    for (let index = 0; index < batch.size; index += 1) {
      // Not `unhex`: with a function in it, SQLite journals every page that a statement touches.
      const hash = hashAt(batch.hashes, index);
      values.push(this.nextRow++, hash, tiebreakOf(hash) ^ ofProject);
      for (const column of columns) values.push(column[index]);
    }
    // Each named parameter slows the binding of all the others.
    const once = Object.keys(shared).filter((name) => shared[name] !== null);
    const each = ["id", "hash", "tiebreak", ...Object.keys(varying)];
    this.db.insertMany(
      `INSERT OR FAIL INTO records (${once}, ${each})
       VALUES (${once.map((name) => `@${name}`)}, ${each.map(() => "?")})`,
      values,
      shared,
    );
  }

  private withoutKnownRows(file: TargetFile, batch: Batch): Batch {
    const fresh = rowsOf(batch).filter((row) => !this.meet(file, row));
    return batchOf(
      fresh.map((row, id) => ({ ...row, id })),
      batch,
    );
  }

  /** Whether the file had this record before. If so, its row is brought up to date. */
  private meet(file: TargetFile, row: RecordContent): boolean {
    const known = this.takeUnmet(file, row) ?? this.takeRemoved(file, row);
    if (!known) return false;
    this.seenAgain += 1;

    const isBack = known.presence !== Presence.inFile;
    const hasMoved =
      known.line !== row.line || known.shift !== row.shift || known.pointer !== row.pointer;
    if (!isBack && !hasMoved && known.lines === row.lines) return true;
    this.db.run(
      `UPDATE records SET line = ?, shift = ?, pointer = ?, lines = ?,
         presence = ${Presence.inFile}, ingest = coalesce(?, ingest)
       WHERE id = ?`,
      [row.line, row.shift, row.pointer, this.storedLines(row.lines)],
      [isBack ? this.ingest : null, known.id],
    );
    // Nothing derived depends on the lines within a record: a cite is looked up when it is shown.
    if (isBack || hasMoved) this.db.run("INSERT OR IGNORE INTO temp.touched VALUES (?)", known.id);
    return true;
  }

  /**
   * A `no_export` around a record is not in its hash. Notes are sealed, so it takes a new row,
   * unless that would count as a further occurrence.
   */
  private takeUnmet(file: TargetFile, { hash, notes }: RecordContent): KnownRow | undefined {
    const known = this.db.get<KnownRow>(
      `SELECT ${KNOWN} FROM temp.unmet u CROSS JOIN records r ON r.id = u.record
       WHERE u.file = ? AND u.hash = unhex(?)
         AND (r.identity = 'occurrence' OR r.notes IS ? OR r.notes ->> 'noExport' IS ? ->> 'noExport')
       ORDER BY u.record LIMIT 1`,
      [file.id, hash, notes, notes],
    );
    const met = "DELETE FROM temp.unmet WHERE file = ? AND hash = unhex(?) AND record = ?";
    if (known) this.db.run(met, file.id, hash, known.id);
    return known;
  }

  /** By name, and once for each: an id can be shared by a great many actions. */
  private takeRemoved(file: TargetFile, row: RecordContent): KnownRow | undefined {
    const key = `${file.id} ${row.name}`;
    if (!this.hasNameIndex || this.sought.has(key)) return undefined;
    if (this.sought.size >= MOST_NAMES_REMEMBERED) this.sought.clear();
    this.sought.add(key);
    const found = this.db.run(
      `INSERT OR IGNORE INTO temp.unmet SELECT r.file, r.hash, r.id FROM records r
       WHERE r.name = ? AND r.file = ? AND ${IS_REMOVED}`,
      [row.name, file.id],
    );
    return found > 0 ? this.takeUnmet(file, row) : undefined;
  }
}

/** The first 28 bits. */
function tiebreakOf(hash: Uint8Array): number {
  return (hash[0]! << 20) | (hash[1]! << 12) | (hash[2]! << 4) | (hash[3]! >> 4);
}
