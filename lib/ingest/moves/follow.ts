import { basename } from "node:path";
import { isRotationOf } from "@/lib/read/rotated-names";
import { addFile, fileAt, markRecords, noteChangedFile } from "@/lib/store/files";
import { holdsRows, periodCovering, updateFile } from "@/lib/store/files";
import { Contents, type Lot } from "@/lib/store/lots";
import { Presence } from "@/lib/store/rows";
import type { IntakeContext } from "../file-intake";
import type { Move } from "./find";

/**
 * Lets records go with their bytes, so that no rotation stores them again. The rest is read. What
 * a rotated log has gained was written at its old path: this gives the lots for that, by new path.
 */
export function followMoves(context: IntakeContext, moves: Move[]) {
  const filled = new Set<string>();
  const lots = new Map<string, Lot | undefined>();
  for (const move of lastOfEachRowFirst(moves)) {
    const { from, to } = move;
    // Where files swap names, one has lost its stored rows by the time its turn comes.
    const moved = !filled.has(from) && !filled.has(to) && follow(context, move);
    if (!moved) continue;
    filled.add(to);
    if (isRotationOf(basename(from), basename(to))) lots.set(to, moved.latestLot());
  }
  return lots;
}

/** A rotation shifts a row of files, so the last makes room first. */
function* lastOfEachRowFirst(moves: Move[]): Generator<Move> {
  const waiting = new Map(moves.map((move) => [move.from, move]));
  for (const start of waiting.values()) {
    const row: Move[] = [];
    for (let move: Move | undefined = start; move; move = waiting.get(move.to)) {
      waiting.delete(move.from);
      row.push(move);
    }
    yield* row.reverse();
  }
}

/** Gives what was moved, unless it has to be read anew. */
function follow({ db, project, ingest }: IntakeContext, { from, to, stamp }: Move) {
  const row = fileAt(db, from, project)!;
  const replaced = fileAt(db, to, project);
  if (replaced?.is_config) return undefined;
  const contents = new Contents(db, row.id);
  // A lost record was never at the new path, and one that was there before must meet its old row.
  if (contents.includeLost() || (replaced && contents.overlap(replaced.id))) return undefined;

  const id = replaced?.id ?? addFile(db, project, to, ingest);
  markRecords(db, id, Presence.removedFromFile);
  contents.moveTo(id);
  for (const table of ["segments", "problems"]) {
    db.run(`DELETE FROM ${table} WHERE file = ?`, id);
    db.run(`UPDATE ${table} SET file = ? WHERE file = ?`, id, row.id);
  }
  const period = periodCovering(row, [replaced?.first_time, replaced?.last_time]);
  updateFile(db, { ...row, ...period, id, stamp, ingest });
  const periodLeft = holdsRows(db, row.id) ? {} : { first_time: null, last_time: null };
  updateFile(db, { ...row, ...periodLeft, stamp: null, problems: 0 });
  for (const file of [row.id, id]) noteChangedFile(db, file);
  return contents;
}
