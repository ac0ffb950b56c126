import { basename, sep } from "node:path";
import { isDefined } from "@/lib/model/collections";
import type { Json } from "@/lib/model/json";
import type { Database } from "./database";
import { Presence, Standing } from "./rows";
import type { Segment } from "./segments";

const FILE_STATES = ["read", "unrecognised", "unreadable"] as const;
export type FileState = (typeof FILE_STATES)[number];

/** As files are listed and counted: one that is gone has that for its state. */
export const SHOWN_STATES = [...FILE_STATES, "gone"] as const;
export const SHOWN_STATE = "iif(f.gone, 'gone', f.state)";

/** What reading a file found besides its records. It holds no content. */
export interface FileReading {
  syntax: string;
  formats: string[];
  unrecognisedDocuments: number;
  unknownTypes: Record<string, number>;
  /** The unfilled templates that were passed over, and the first few lines that have one. */
  templates?: { count: number; lines: number[] };
  /** The bytes that were read last, where they are only the end of a segment. */
  tail?: Segment;
  /** Of plain JSON Lines: a digest of the first line, by which a copy of the log is found. */
  opening?: string;
  /** Whether it has rows that were taken out of it, which may come back as it grows. */
  hasLost?: boolean;
  /** How to go on if the file grows, and a digest of its first and last bytes to check first. */
  resume?: {
    edges: string;
    position: Json;
    lastPlace: number;
    readers: Record<string, Json>;
    /** Whether it has problems that are not listed for as long as it has no record. */
    hasUnlisted: boolean;
  };
}

export interface FileRow {
  id: number;
  project: string;
  path: string;
  state: FileState;
  gone: number;
  is_config: number;
  is_awaited: number;
  size: number;
  stamp: string | null;
  records: number;
  problems: number;
  first_time: number | null;
  last_time: number | null;
  ingest: number;
  reading: string | null;
}

/** Joins a block, as `b`, to its rows, as `r`. */
export const WITH_ITS_ROWS = "CROSS JOIN records r ON r.id BETWEEN b.first_row AND b.last_row";

/** The rows of one file, as `r`. Takes the file's id. */
export const RECORDS_OF_FILE = `blocks b ${WITH_ITS_ROWS} WHERE b.file = ?`;

/** A lost record still counts. For a log's lines, the loss only decides among namesakes. */
export const LOSS_MATTERS = `(
  r.thread IS NULL AND r.kind <> 'ahge_action'
  OR EXISTS (SELECT 1 FROM records o WHERE o.name = r.name AND o.id <> r.id))`;

/** The paths below a folder: from the first text, up to the second. */
export function rangeUnder(folder: string): [from: string, until: string] {
  const from = folder.endsWith(sep) ? folder : folder + sep;
  return [from, from.slice(0, -1) + String.fromCharCode(sep.charCodeAt(0) + 1)];
}

const AT_OR_BELOW = "(path = ? OR (path >= ? AND path < ?))";

export function fileAt(db: Database, path: string, project: string): FileRow | undefined {
  return db.get<FileRow>("SELECT * FROM files WHERE path = ? AND project = ?", path, project);
}

export function fileWith(db: Database, id: number): FileRow {
  return db.get<FileRow>("SELECT * FROM files WHERE id = ?", id)!;
}

/** The file at a path, or the files below it. */
export function filesUnder(db: Database, root: string, project?: string): FileRow[] {
  const files = db.all<FileRow>(`SELECT * FROM files WHERE ${AT_OR_BELOW}`, root, rangeUnder(root));
  return files.filter((file) => project === undefined || file.project === project);
}

/** As `filesUnder`, but from the index alone, for a root that may hold millions. */
export function fileIdsUnder(db: Database, root: string, project: string): number[] {
  const sql = `SELECT json_group_array(id) FROM files WHERE ${AT_OR_BELOW} AND project = ?`;
  return JSON.parse(db.value<string>(sql, root, rangeUnder(root), project)!) as number[];
}

export function holdsRows(db: Database, file: number): boolean {
  return db.value("SELECT 1 FROM blocks WHERE file = ?", file) !== undefined;
}

export function countRows(db: Database, file: number): number {
  return db.value<number>("SELECT total(records) FROM blocks WHERE file = ?", file)!;
}

/** Whether records were taken out of it with no edit in their place. They still count. */
export function hasLostRecords(db: Database, { id, reading }: FileRow): boolean {
  if (!(JSON.parse(reading ?? "{}") as Partial<FileReading>).hasLost) return false;
  const sql = `SELECT 1 FROM ${RECORDS_OF_FILE}
    AND r.presence = ${Presence.removedFromFile} AND r.standing <> ${Standing.superseded}`;
  return db.value(sql, id) !== undefined;
}

export function addFile(db: Database, project: string, path: string, ingest: number): number {
  const sql = "INSERT INTO files (project, path, base, ingest) VALUES (?, ?, ?, ?)";
  return db.insert(sql, project, path, basename(path), ingest);
}

export function updateFile(db: Database, file: Omit<FileRow, "project" | "path">): void {
  db.run(
    `UPDATE files SET state = @state, gone = @gone, is_config = @is_config, size = @size,
       stamp = @stamp, records = @records, problems = @problems, ingest = @ingest,
       first_time = @first_time, last_time = @last_time, reading = @reading, is_awaited = @is_awaited
     WHERE id = @id`,
    file,
  );
}

/** A file's period, widened to take in more times. */
export function periodCovering(file: FileRow, more: (number | null | undefined)[]) {
  const times = [file.first_time, file.last_time, ...more].filter(isDefined);
  return times.length > 0 ? { first_time: Math.min(...times), last_time: Math.max(...times) } : {};
}

export function noteChangedFile(db: Database, file: number): void {
  db.run("INSERT OR IGNORE INTO temp.changed_files VALUES (?)", file);
}

export function pagesOfChangedPaths(db: Database): Iterable<string[]> {
  return db.pages<string>("temp.changed_files", "(SELECT path FROM files WHERE id = file)");
}

/** Gives whether that is news. */
export function markFileGone(db: Database, file: number): boolean {
  // It is never read on, and what its readers remember would outlive a `forget` of its lines.
  const sql = `UPDATE files SET gone = 1, stamp = NULL, problems = 0,
    reading = json_remove(reading, '$.resume') WHERE id = ? AND NOT gone`;
  if (db.run(sql, file) === 0) return false;
  noteChangedFile(db, file);
  db.run("DELETE FROM problems WHERE file = ?", file);
  markRecords(db, file, Presence.fileGone);
  return true;
}

/** Notes that a file's records are no longer there. One that was removed from it stays so. */
export function markRecords(db: Database, file: number, presence: number): void {
  const leaving = `SELECT r.id FROM ${RECORDS_OF_FILE}
    AND r.presence NOT IN (@presence, ${Presence.removedFromFile})`;
  db.run(`INSERT OR IGNORE INTO temp.touched ${leaving} AND ${LOSS_MATTERS}`, file, { presence });
  db.run(`UPDATE records SET presence = @presence WHERE id IN (${leaving})`, file, { presence });
}
