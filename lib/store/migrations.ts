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

const COLUMNS = `SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_xinfo(t.name) c
  WHERE t.type = 'table' AND t.name IN (SELECT value FROM json_each(?))`;

const schemaOfVersion = memoised(Infinity, (version: number) => {
  const model = new Database(":memory:");
  applySteps(model, MIGRATIONS.slice(0, version));
  const names = model.column<string>("SELECT name FROM sqlite_schema WHERE type = 'table'");
  const tables = JSON.stringify(names);
  const columns = model.column<string>(COLUMNS, tables);
  model.close();
  return { tables, columns };
});

/** Tables that a user has added are not looked at: they may need an extension that is absent. */
export function hasItsColumns(db: Database): boolean {
  const { tables, columns } = schemaOfVersion(versionOf(db));
  const found = new Set(db.column<string>(COLUMNS, tables));
  return columns.every((name) => found.has(name));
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
