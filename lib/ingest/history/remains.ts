import type { Database } from "@/lib/store/database";
import { WITH_ITS_ROWS } from "@/lib/store/files";
import { Presence } from "@/lib/store/rows";

const FILES = "(SELECT value FROM json_each(@files))";

/** The `+` keeps the index of names out: an id that is in every slice would take quadratic time. */
const IDENTITY = `+r.name, r.project, r.kind, coalesce(r.slice, ''), coalesce(r.version, ''),
  iif(r.shape IS NULL, 0, coalesce(r.time, 0))`;

/**
 * The other paths that once held a copy or a version of a record of these files, such as the old
 * path of a file that was edited and then moved. No look at the disk would show them.
 */
export function pathsWithRemains(db: Database, files: number[]): string[] {
  return db.column<string>(
    `SELECT path FROM files WHERE id NOT IN ${FILES} AND id IN (
       SELECT r.file FROM records r WHERE r.presence <> ${Presence.inFile} AND (${IDENTITY}) IN (
         SELECT ${IDENTITY} FROM blocks b ${WITH_ITS_ROWS} WHERE b.file IN ${FILES}))
     ORDER BY path`,
    { files: JSON.stringify(files) },
  );
}
