import { lotOf, RECORDS_BY_FILES_EVER } from "@/lib/store/lots";
import { Presence, Standing } from "@/lib/store/rows";
import { COLUMNS, IS_LOOSE_ACTION } from "./targets";

// What a path means: the records that count for all that has been there. Each takes `@file`.

const ORIGINAL = "coalesce(r.original, r.id)";
const EVER_IN_FILE = `${RECORDS_BY_FILES_EVER} WHERE b.file = @file`;

/** A record that left the path, and was then edited where it went, leads to its later versions. */
function laterVersionsOf(rows: string): string {
  return `SELECT id FROM (WITH RECURSIVE version (id) AS (
    SELECT ${ORIGINAL} FROM ${rows} AND r.standing <> ${Standing.current}
      AND (r.file <> @file OR r.presence = ${Presence.fileGone})
      AND (SELECT standing FROM records WHERE id = ${ORIGINAL}) = ${Standing.superseded}
    UNION
    SELECT ${ORIGINAL} FROM version
    CROSS JOIN records o ON o.id = version.id AND o.standing = ${Standing.superseded}
    CROSS JOIN records r ON r.name = o.name AND r.kind = o.kind AND r.identity = o.identity
      AND r.version IS o.version AND (r.shape IS NULL OR r.time IS o.time)
    WHERE r.file = o.file
      OR EXISTS (SELECT 1 FROM former_files WHERE lot = ${lotOf("r.id")} AND file = o.file))
  SELECT id FROM version)`;
}

/** `rows` is an SQL source of records as `r`, with a condition. A copy leads to its original. */
function countedFor(rows: string): string {
  return `SELECT ${ORIGINAL} FROM ${rows} UNION ALL ${laterVersionsOf(rows)}`;
}

export const RECORDS_IN_FILE = `
  SELECT ${COLUMNS} FROM records r CROSS JOIN files f ON f.id = r.file
  WHERE r.id IN (${countedFor(`${EVER_IN_FILE} AND r.thread IS NULL AND NOT (${IS_LOOSE_ACTION})`)})
    AND r.standing = ${Standing.current}`;

export const ACTIONS_IN_FILE = `
  SELECT r.id FROM records r
  WHERE r.id IN (${countedFor(`${EVER_IN_FILE} AND ${IS_LOOSE_ACTION}`)})
    AND r.standing = ${Standing.current}`;

const BLOCKS_OF_FILE = "blocks WHERE file = @file ORDER BY first_row";

const NAMED_HERE = `records r WHERE r.name = @name AND r.file = @file
  AND r.id >= (SELECT first_row FROM ${BLOCKS_OF_FILE} LIMIT 1)
  AND r.id <= (SELECT last_row FROM ${BLOCKS_OF_FILE} DESC LIMIT 1)`;

const NAMED_AND_MOVED = `(SELECT 1 FROM former_files WHERE file = @file LIMIT 1)
  CROSS JOIN records r CROSS JOIN former_files p
  WHERE r.name = @name AND p.lot = ${lotOf("r.id")} AND p.file = @file`;

export const NAMED_IN_FILE = `
  SELECT ${COLUMNS} FROM records r CROSS JOIN files f ON f.id = r.file
  WHERE r.standing = ${Standing.current} AND r.thread IS NULL
    AND r.id IN (${countedFor(NAMED_HERE)} UNION ALL ${countedFor(NAMED_AND_MOVED)})`;
