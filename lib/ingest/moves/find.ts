import { fstatSync } from "node:fs";
import { gunzipped } from "@/lib/read/gzip";
import { extensionOf } from "@/lib/read/syntax";
import type { Database } from "@/lib/store/database";
import { type FileReading, type FileRow, fileWith } from "@/lib/store/files";
import { type Segment, segmentsOf, spanWhole } from "@/lib/store/segments";
import { ancestorsOf } from "../link/paths";
import { openingOf, startsWith, stillHas } from "../reading/fingerprint";
import { chunksAt, leaveToTheReading, withOpenFile } from "../reading/open";
import { type FoundFile, inodeOf, waryStampOf } from "../walk";

/** All the bytes that were read at one path are now at the start of the file at another. */
export interface Move {
  from: string;
  to: string;
  /** To store for the new path. Null has it read from its start, to meet the rows it was given. */
  stamp: string | null;
}

type Known = Pick<FileRow, "id" | "path">;
type Lead = [file: Known, found: FoundFile];

/**
 * Finds files that were renamed, and logs that were copied or compressed and then emptied or
 * removed. `changed` are the ids of stored files that are not as they were.
 */
export async function findMoves(db: Database, changed: number[], queued: Iterable<FoundFile>) {
  const moves = new Map<number, Move>();
  for (const [{ id }, found] of leadsAmong(db, changed, queued)) {
    const move = !moves.has(id) && (await moveOf(db, fileWith(db, id), found));
    if (move) moves.set(id, move);
  }
  return [...moves.values()];
}

/** Renames by their inode, and then copies by their first line. */
function leadsAmong(db: Database, changed: number[], queued: Iterable<FoundFile>): Lead[] {
  const byInode = new Map<string, Known>();
  const byOpening = new Map<string, Known>();
  for (const id of changed) {
    const { path, stamp, state, reading } = fileWith(db, id);
    if (state !== "read" || !stamp) continue;
    byInode.set(inodeOf(stamp), { id, path });
    const { opening } = JSON.parse(reading!) as FileReading;
    if (opening) byOpening.set(opening, { id, path });
  }

  const renames: Lead[] = [];
  const copies: Lead[] = [];
  // That a file or its folder cannot be opened is no sign that the log has left.
  const mayBeInPlace = new Set<string>();
  for (const found of byInode.size > 0 ? queued : []) {
    const renamed = byInode.get(inodeOf(found.stamp));
    if (renamed && renamed.path !== found.path) renames.push([renamed, found]);
    if (byOpening.size === 0) continue;
    const opening = openingOfFound(found);
    const copied = byOpening.get(opening ?? "");
    if (!opening || copied?.path === found.path) mayBeInPlace.add(found.path);
    else if (copied) copies.push([copied, found]);
  }
  const hasLeft = ([{ path }]: Lead) =>
    ![path, ...ancestorsOf(path)].some((each) => mayBeInPlace.has(each));
  return [...renames, ...copies.filter(hasLeft)];
}

function openingOfFound({ path, obstacle }: FoundFile): string | undefined {
  try {
    return obstacle ? undefined : withOpenFile(path, openingOf);
  } catch (error) {
    leaveToTheReading(error);
    return undefined;
  }
}

/** Inodes are used again, and logs can start alike, so only its bytes show what a file holds. */
async function moveOf(db: Database, row: FileRow, found: FoundFile): Promise<Move | undefined> {
  const reading = JSON.parse(row.reading!) as FileReading;
  const segments = segmentsOf(db, row.id);
  if (!readsAlike(row, reading, found) || !spanWhole(segments, row.size)) return undefined;
  const [from, to] = [row.path, found.path];
  try {
    const stamp = stampIfSame(row, segments, to);
    if (stamp) return { from, to, stamp };
    const isPacked = reading.opening && (await startsWith(gunzipped(chunksAt(to)), segments));
    if (isPacked) return { from, to, stamp: null };
  } catch (error) {
    leaveToTheReading(error);
  }
  return undefined;
}

/** A name can decide how a file is read, but JSON Lines show what they are under any name. */
function readsAlike(row: FileRow, { syntax }: FileReading, found: FoundFile): boolean {
  if (row.is_config || found.isConfig) return false;
  return syntax === "json_lines" || extensionOf(row.path) === extensionOf(found.path);
}

/** A file that has grown keeps the old stamp, so that its new end is read. */
function stampIfSame(row: FileRow, segments: Segment[], path: string): string | null {
  return withOpenFile(path, (descriptor) => {
    const stats = fstatSync(descriptor);
    const stamp = stats.size === row.size ? waryStampOf(stats) : row.stamp;
    return stats.nlink === 1 && stillHas(descriptor, segments) ? stamp : null;
  });
}
