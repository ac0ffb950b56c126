import { closeSync, existsSync, openSync, readSync, realpathSync, statSync } from "node:fs";
import { Refusal } from "@/lib/model/problem";
import { Database, sqliteCode } from "./database";
import { damaged, explainFailure, foreign, isBusy } from "./failures";
import { hasItsColumns, MIGRATIONS, versionOf } from "./migrations";

/** "OBSV", in the file's header. */
export const APPLICATION_ID = 0x4f425356;
const HEADER = { size: 100, versionAt: 60, applicationAt: 68 };

/** A larger database takes too long to check on every ingest. `verify` checks any size. */
const CHECKED_UP_TO = 16 * 1024 * 1024;

/**
 * Looks through a read-only connection, so that a database that is refused stays untouched. Gives
 * nothing until the first ingest has committed.
 */
export function inspect(path: string, { checkPages = false } = {}): Database | undefined {
  if (!existsSync(path)) return undefined;
  const stats = statSync(path);
  // SQLite takes a file of one byte for an empty database, and would overwrite it.
  if (!stats.isFile() || stats.size === 1) throw foreign(path);
  if (versionInMaking(path) === 0) return undefined;
  let db: Database | undefined;
  try {
    const opened = (db = new Database(path, { readonly: true }));
    if (db.snapshot(() => isOurs(opened, checkPages && stats.size <= CHECKED_UP_TO))) return db;
    db.close();
    return undefined;
  } catch (error) {
    db?.close();
    const isUnfinished = sqliteCode(error) === "SQLITE_READONLY_ROLLBACK";
    const isInMaking = stats.size === 0 || versionInMaking(path) !== undefined;
    // If its maker has died, the next writer clears it up.
    if ((isUnfinished || isBusy(error)) && isInMaking) return undefined;
    throw isUnfinished ? foreign(path) : explainFailure(path, error);
  }
}

/**
 * The version in the header of a file of ours that has a rollback journal, as only one in the
 * making does. SQLite cannot be asked: it would wait for the maker, or roll back what that left.
 */
function versionInMaking(path: string): number | undefined {
  // Checked first, because closing the file gives up the locks that this process holds on it.
  if (!existsSync(`${realpathSync(path)}-journal`)) return undefined;
  const header = Buffer.alloc(HEADER.size);
  const descriptor = openSync(path, "r");
  readSync(descriptor, header);
  closeSync(descriptor);
  const isOurHeader = header.readUInt32BE(HEADER.applicationAt) === APPLICATION_ID;
  return isOurHeader ? header.readUInt32BE(HEADER.versionAt) : undefined;
}

function isOurs(db: Database, checkPages: boolean): boolean {
  const application = db.pragma("application_id");
  const isBlank = db.value("SELECT count(*) FROM sqlite_schema") === 0 && versionOf(db) === 0;
  if (isBlank && (application === 0 || application === APPLICATION_ID)) return false;
  if (application !== APPLICATION_ID) throw foreign(db.path);
  if (versionOf(db) > MIGRATIONS.length) {
    throw new Refusal(`${db.path}: written by a newer version; upgrade resource-observatory`);
  }
  if (!hasItsColumns(db)) throw damaged(db.path);
  if (checkPages && db.pragma("quick_check(1)") !== "ok") throw damaged(db.path);
  return true;
}
