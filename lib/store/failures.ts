import { Refusal } from "@/lib/model/problem";
import { sqliteCode } from "./database";

/** Puts a failure of SQLite into words that say what to do. Other errors pass unchanged. */
export function explainFailure(path: string, error: unknown): unknown {
  const code = sqliteCode(error) ?? "";
  if (code === "SQLITE_NOTADB") return foreign(path);
  if (code.startsWith("SQLITE_CORRUPT")) return damaged(path);
  if (code === "SQLITE_FULL" || code.startsWith("SQLITE_IOERR")) {
    const advice = "nothing was changed; free some space and try again";
    return new Refusal(`${path}: the disk is full or failing (${code}); ${advice}`, 1);
  }
  if (/^SQLITE_(CANTOPEN|READONLY|PERM)/.test(code)) return cannotOpen(path);
  return error;
}

export function isBusy(error: unknown): boolean {
  return sqliteCode(error)?.startsWith("SQLITE_BUSY") ?? false;
}

export function cannotOpen(path: string): Refusal {
  return new Refusal(`${path}: cannot be opened; check the path and its folder's permissions`);
}

export function foreign(path: string): Refusal {
  return new Refusal(`${path}: not an Observatory database; name another file with --db`);
}

export function damaged(path: string): Refusal {
  return new Refusal(`${path}: the database is corrupt; restore a backup or ingest into a new one`);
}

export function noDatabase(path: string): Refusal {
  return new Refusal(`${path}: no database here; run "observatory ingest PATH" or pass --db`);
}
