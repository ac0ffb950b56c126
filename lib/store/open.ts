import { Refusal } from "@/lib/model/problem";
import { Database } from "./database";
import { explainFailure, noDatabase } from "./failures";
import { inspect } from "./inspect";
import { migrate, MIGRATIONS, versionOf } from "./migrations";

/** Gives nothing where no database has been made yet. */
export function openForReading(path: string): Database | undefined {
  const db = inspect(path);
  if (!db || versionOf(db) === MIGRATIONS.length) return db;
  db.close();
  throw new Refusal(`${path}: written by an older version; run "observatory ingest --rebuild"`);
}

/** Reads from one state of a database that must exist. */
export function readOnce<T>(path: string, read: (db: Database) => T): T {
  const db = openForReading(path);
  if (!db) throw noDatabase(path);
  try {
    return db.snapshot(() => read(db));
  } catch (error) {
    throw explainFailure(path, error);
  } finally {
    db.close();
  }
}

/** A database with nothing in it, to stand in until the first ingest. */
export function openEmpty(): Database {
  const db = new Database(":memory:");
  migrate(db);
  db.pragma("query_only = true");
  return db;
}
