import type { Database } from "./database";
import { type FileRow, WITH_ITS_ROWS } from "./files";
import { Presence } from "./rows";

// When a file is moved, its blocks go with it as a lot. `former_files` says where each lot was.

const IN_LOTS = "lot IN (SELECT value FROM json_each(@lots))";
const RECORDS_OF_LOTS = `blocks b ${WITH_ITS_ROWS} WHERE b.${IN_LOTS}`;

const IS_STILL_IN_FILE = `b.file = @file AND EXISTS (
  SELECT 1 FROM records r
  WHERE r.id BETWEEN b.first_row AND b.last_row AND r.presence = ${Presence.inFile})`;

/** An action's path matters only to choose among namesakes, and a lost copy is never chosen. */
const PATH_MATTERS = `r.kind <> 'ahge_action' OR r.slice IS NOT NULL OR EXISTS (
  SELECT 1 FROM records o WHERE o.name = r.name AND o.id <> r.id
    AND (o.presence = ${Presence.inFile} OR o.hash <> r.hash OR r.identity <> 'id'))`;

/** The rows that are in a file, and those that left it by a move, as `r`. Takes the file's id. */
export const RECORDS_EVER_IN_FILE = `(
    SELECT file, first_row, last_row FROM blocks
    UNION ALL
    SELECT p.file, first_row, last_row FROM former_files p CROSS JOIN blocks USING (lot)
  ) b ${WITH_ITS_ROWS} WHERE b.file = ?`;

/** What it takes to add a block to a lot. */
export interface Lot {
  lot: number;
  /** The one that its blocks are sealed under. */
  path: string;
}

/** SQL for the lot that a row is in, if any. */
export function lotOf(row: string): string {
  return `(SELECT lot FROM blocks WHERE last_row >= ${row} AND file IS NOT NULL
    ORDER BY last_row LIMIT 1)`;
}

/** SQL for the files that some rows have left. It looks at no row until a file has been moved. */
export function filesLeftBy(source: string, row: string): string {
  return `SELECT p.file FROM (SELECT 1 FROM former_files LIMIT 1) CROSS JOIN ${source}
    CROSS JOIN former_files p ON p.lot = ${lotOf(row)}`;
}

/** The other files that a row has been in, the first one first. */
export function formerFilesOf(db: Database, row: number) {
  return db.all<Pick<FileRow, "path" | "gone">>(
    `SELECT f.path, f.gone FROM records r CROSS JOIN former_files p ON p.lot = ${lotOf("r.id")}
     CROSS JOIN files f ON f.id = p.file WHERE r.id = ? AND p.file <> r.file ORDER BY p.id`,
    row,
  );
}

/** The files that hold a copy of any of some rows, or that a row or a copy has left. */
export function otherPathsOf(db: Database, rows: number[]): string[] {
  const held = "(SELECT value AS row FROM json_each(@rows) UNION ALL SELECT id FROM copies) held";
  return db.column<string>(
    `WITH copies AS (
       SELECT r.id, r.file FROM json_each(@rows) j CROSS JOIN records r ON r.original = j.value)
     SELECT path FROM files WHERE id IN (
       SELECT file FROM copies UNION ALL ${filesLeftBy(held, "held.row")})`,
    { rows: JSON.stringify(rows) },
  );
}

/** What a file now holds, put into lots. Blocks that it has lost whole stay out, with its path. */
export class Contents {
  private readonly lots: string;

  constructor(
    private readonly db: Database,
    private readonly file: number,
  ) {
    const inNoLot = `blocks AS b WHERE lot IS NULL AND ${IS_STILL_IN_FILE}`;
    const lot = db.value<number | null>(`SELECT min(id) FROM ${inNoLot}`, { file });
    db.run(`UPDATE blocks SET lot = @lot WHERE id IN (SELECT id FROM ${inNoLot})`, { file, lot });
    const lots = `SELECT json_group_array(DISTINCT lot) FROM blocks b WHERE ${IS_STILL_IN_FILE}`;
    this.lots = db.value<string>(lots, { file })!;
  }

  /** Whether they share a lot with records that the file has lost. */
  includeLost(): boolean {
    const sql = `SELECT 1 FROM ${RECORDS_OF_LOTS} AND r.presence <> ${Presence.inFile}`;
    return this.db.value(sql, { lots: this.lots }) !== undefined;
  }

  /** Whether another file has had one of these records, or a version of one. */
  overlap(other: number): boolean {
    const span = this.db.get<{ first: number | null; last: number | null }>(
      "SELECT min(first_row) AS first, max(last_row) AS last FROM blocks WHERE file = ?",
      other,
    );
    const sql = `SELECT 1 FROM ${RECORDS_OF_LOTS} AND EXISTS (
      SELECT 1 FROM records o WHERE o.name = r.name AND o.id BETWEEN @first AND @last
        AND o.file = @other AND (r.shape IS NULL OR o.time IS r.time))`;
    return this.db.value(sql, { ...span, lots: this.lots, other }) !== undefined;
  }

  /** After a move: the lot that was written last. */
  latestLot(): Lot | undefined {
    return this.db.get<Lot>(
      `SELECT p.lot, f.path FROM former_files p CROSS JOIN files f ON f.id = p.file
       WHERE p.lot = (SELECT lot FROM blocks WHERE ${IN_LOTS} ORDER BY first_row DESC LIMIT 1)
       ORDER BY p.id LIMIT 1`,
      { lots: this.lots },
    );
  }

  moveTo(to: number): void {
    const { db, file, lots } = this;
    const rows = `SELECT r.id FROM ${RECORDS_OF_LOTS}`;
    db.run(`INSERT OR IGNORE INTO temp.touched ${rows} AND (${PATH_MATTERS})`, { lots });
    db.run(`UPDATE records SET file = @to WHERE id IN (${rows})`, { lots, to });
    db.run(`UPDATE blocks SET file = @to WHERE ${IN_LOTS}`, { lots, to });
    db.run(
      "INSERT OR IGNORE INTO former_files (lot, file) SELECT value, @file FROM json_each(@lots)",
      { lots, file },
    );
  }
}
