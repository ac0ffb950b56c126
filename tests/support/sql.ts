import Sqlite from "better-sqlite3";

/** Opens a database behind the product's back. */
export function withSqlite(file, work) {
  const db = new Sqlite(file);
  try {
    return work(db);
  } finally {
    db.close();
  }
}

export const execute = (file, sql) => void withSqlite(file, (db) => db.exec(sql));

export const pragma = (file, name) => withSqlite(file, (db) => db.pragma(name, { simple: true }));

export const selectValue = (file, sql) => withSqlite(file, (db) => db.prepare(sql).pluck().get());

/** What the rows of some tables take, with their indexes. */
export function bytesOfTables(file, ...tables) {
  const names = tables.map((table) => `'${table}'`);
  return selectValue(
    file,
    `SELECT sum(payload) FROM dbstat JOIN sqlite_schema USING (name) WHERE tbl_name IN (${names})`,
  );
}
