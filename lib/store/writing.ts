import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { Database } from "./database";
import { cannotOpen, isBusy } from "./failures";
import { APPLICATION_ID, inspect } from "./inspect";
import { applySteps, migrate, versionOf } from "./migrations";

const QUIET_WAIT_MS = 200;
const LONGEST_WAIT_MS = 24 * 60 * 60 * 1000;

export function openForWriting(path: string): Database {
  inspect(path, { checkPages: true })?.close();
  try {
    mkdirSync(dirname(path), { recursive: true });
  } catch {
    throw cannotOpen(path);
  }
  return new Database(path, { timeout: QUIET_WAIT_MS });
}

/** Takes the one write lock, saying so if it has to wait for it. */
export function beginWriting(db: Database, onWait: () => void): void {
  if (tryUnlessBusy(() => begin(db))) return;
  onWait();
  db.pragma(`busy_timeout = ${LONGEST_WAIT_MS}`);
  while (!tryUnlessBusy(() => begin(db)));
}

export function commit(db: Database): void {
  db.pragma(`busy_timeout = ${LONGEST_WAIT_MS}`);
  db.exec("COMMIT");
  try {
    switchToWal(db);
  } catch {
    // All is stored by now, and the next writer tries again.
  }
}

/**
 * A new database is made in the transaction of its first ingest, under a rollback journal. That is
 * as safe as the write-ahead log, and with no old pages to keep, it writes each page only once.
 */
function begin(db: Database): boolean {
  const isNew = versionOf(db) === 0;
  if (isNew) {
    db.pragma("page_size = 8192");
    db.pragma(`application_id = ${APPLICATION_ID}`);
  } else {
    switchToWal(db);
    migrate(db);
  }
  db.pragma("synchronous = normal");
  db.pragma("cache_size = -32768");
  db.pragma("journal_size_limit = 16777216");
  db.exec("BEGIN IMMEDIATE");
  if (!isNew) return true;

  // Another ingest may have made it while this one waited.
  const isStillNew = versionOf(db) === 0;
  if (isStillNew) applySteps(db);
  else db.exec("ROLLBACK");
  return isStillNew;
}

/** For a database just made, and for a restored backup, which SQLite writes in its other mode. */
function switchToWal(db: Database): void {
  // When two ingests switch at once, SQLite fails one of them without letting it wait.
  while (!tryUnlessBusy(() => db.pragma("journal_mode = wal") !== undefined));
}

function tryUnlessBusy(attempt: () => boolean): boolean {
  try {
    return attempt();
  } catch (error) {
    if (isBusy(error)) return false;
    throw error;
  }
}
