import { closeSync, fstatSync, openSync } from "node:fs";
import { isDefined } from "@/lib/model/collections";
import { extensionOf } from "@/lib/read/syntax";
import type { Database } from "@/lib/store/database";
import { addFile, fileAt, type FileReading, type FileRow } from "@/lib/store/files";
import { markRecords, noteChangedFile, updateFile } from "@/lib/store/files";
import { Contents } from "@/lib/store/lots";
import { Presence } from "@/lib/store/rows";
import { segmentsOf, spanWhole } from "@/lib/store/segments";
import type { IntakeContext } from "./file-intake";
import { OPEN_FLAGS, stillHas } from "./reading/fingerprint";
import { errorCode, type FoundFile, inodeOf, waryStampOf } from "./walk";

/**
 * Lets records go with a file that was renamed, so that no rotation reads and stores them again.
 * `changed` are the ids of stored files that are not as they were. Whatever is not followed is read.
 */
export function followRenames(
  context: IntakeContext,
  changed: number[],
  queued: Iterable<FoundFile>,
) {
  const renames = findRenames(context.db, changed, queued);
  for (const start of renames.keys()) {
    // A rotation shifts a row of files, so the last makes room first.
    const chain: [from: string, to: FoundFile][] = [];
    for (let from = start; renames.has(from);) {
      const to = renames.get(from)!;
      renames.delete(from);
      chain.push([from, to]);
      from = to.path;
    }
    for (const [from, to] of chain.reverse()) follow(context, from, to);
  }
}

/** By inode, from the path that a file had to where it is found. */
function findRenames(db: Database, changed: number[], queued: Iterable<FoundFile>) {
  const paths = new Map<string, string>();
  for (const id of changed) {
    const sql = "SELECT path, stamp FROM files WHERE id = ? AND state = 'read'";
    const file = db.get<Pick<FileRow, "path" | "stamp">>(sql, id);
    if (file?.stamp) paths.set(inodeOf(file.stamp), file.path);
  }
  const renames = new Map<string, FoundFile>();
  for (const found of paths.size > 0 ? queued : []) {
    const from = paths.get(inodeOf(found.stamp));
    if (from !== undefined && from !== found.path) renames.set(from, found);
  }
  return renames;
}

function follow({ db, project, ingest }: IntakeContext, from: string, found: FoundFile) {
  const row = fileAt(db, from, project)!;
  const replaced = fileAt(db, found.path, project);
  const stamp = readsAlike(row, found) && !replaced?.is_config && stampIfSame(db, row, found);
  if (!stamp) return;
  const contents = new Contents(db, row.id);
  // A lost record was never at the new path, and one that was there before must meet its old row.
  if (contents.includeLost() || (replaced && contents.overlap(replaced.id))) return;

  const id = replaced?.id ?? addFile(db, project, found.path, ingest);
  markRecords(db, id, Presence.removedFromFile);
  contents.moveTo(id);
  for (const table of ["segments", "problems"]) {
    db.run(`DELETE FROM ${table} WHERE file = ?`, id);
    db.run(`UPDATE ${table} SET file = ? WHERE file = ?`, id, row.id);
  }
  updateFile(db, { ...row, ...timesOf(row, replaced), id, stamp, ingest });
  updateFile(db, { ...row, stamp: null, problems: 0 });
  for (const file of [row.id, id]) noteChangedFile(db, file);
}

/** A name can decide how a file is read, but JSON Lines show what they are under any name. */
function readsAlike(row: FileRow, found: FoundFile): boolean {
  if (row.is_config || found.isConfig) return false;
  const { syntax } = JSON.parse(row.reading ?? "{}") as Partial<FileReading>;
  return syntax === "json_lines" || extensionOf(row.path) === extensionOf(found.path);
}

/** Inodes are used again, so only its bytes show that a file is the one that was read. */
function stampIfSame(db: Database, row: FileRow, found: FoundFile): string | null {
  const segments = segmentsOf(db, row.id);
  let descriptor: number | undefined;
  try {
    descriptor = openSync(found.path, OPEN_FLAGS);
    const stats = fstatSync(descriptor);
    const stamp = stats.size === row.size ? waryStampOf(stats) : row.stamp;
    const isSame = spanWhole(segments, row.size) && stillHas(descriptor, segments);
    return isSame && stats.nlink === 1 ? stamp : null;
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
    // The reading meets the same failure, and reports it.
    return null;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function timesOf(...files: (FileRow | undefined)[]) {
  const times = files.flatMap((file) => [file?.first_time, file?.last_time]).filter(isDefined);
  return times.length > 0 ? { first_time: Math.min(...times), last_time: Math.max(...times) } : {};
}
