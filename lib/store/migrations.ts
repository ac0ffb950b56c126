import { rmSync } from "node:fs";
import { memoised } from "@/lib/model/collections";
import { Database } from "./database";
import { DERIVED_TABLES } from "./schema/derived";
import { EVIDENCE_TABLES } from "./schema/evidence";

/** One step for each format version. A released step never changes; add another after it. */
export const MIGRATIONS: string[] = [EVIDENCE_TABLES + DERIVED_TABLES];

export function versionOf(db: Database): number {
  return db.pragma("user_version") as number;
}

const TABLE_NAMES = "SELECT name FROM sqlite_schema WHERE type = 'table'";

const tablesOfVersion = memoised(Infinity, (version: number) => {
  const model = new Database(":memory:");
  applySteps(model, MIGRATIONS.slice(0, version));
  const names = model.column<string>(TABLE_NAMES);
  model.close();
  return names;
});

export function hasItsTables(db: Database): boolean {
  const found = db.column<string>(TABLE_NAMES);
  return tablesOfVersion(versionOf(db)).every((name) => found.includes(name));
}

/** Brings a database up to date in one transaction, after copying it aside. */
export function migrate(db: Database, steps = MIGRATIONS): void {
  const found = versionOf(db);
  if (found >= steps.length) return;
  if (found > 0) {
    const backup = backupPath(db.path, found);
    rmSync(backup, { force: true });
    db.run("VACUUM INTO ?", backup);
  }
  db.write(() => applySteps(db, steps));
}

/** Asks for the version itself, since another process may have got here first. */
export function applySteps(db: Database, steps = MIGRATIONS): void {
  for (const step of steps.slice(versionOf(db))) db.exec(step);
  db.pragma(`user_version = ${steps.length}`);
}

export function backupPath(path: string, version: number): string {
  return `${path}.v${version}.backup`;
}
