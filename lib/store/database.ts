import { createRequire } from "node:module";
import { join } from "node:path";
import type Sqlite from "better-sqlite3";
import { getOrCreate, memoised } from "@/lib/model/collections";

const MOST_CACHED_STATEMENTS = 500;
const SORTED_RUN_KIB = 2048;
const ROWS_PER_PAGE = 5000;
const BYTES_PER_NUMBER = 8;
const ROWS_PER_INSERT = [64, 8, 1];

const insertsOf = memoised(MOST_CACHED_STATEMENTS, (insert: string) => {
  const tuple = insert.split("VALUES").at(-1) ?? "";
  const width = tuple.split("?").length - 1;
  return ROWS_PER_INSERT.map((rows) => {
    return { sql: insert + `, ${tuple}`.repeat(rows - 1), size: rows * width };
  });
});

/** Loaded at run time from the package's own folder, so that no build links to the binary. */
function loadSqlite(): typeof Sqlite {
  const root = process.env.OBSERVATORY_ROOT;
  const from = root ? join(/* turbopackIgnore: true */ root, "package.json") : import.meta.url;
  return createRequire(from)("better-sqlite3") as typeof Sqlite;
}

interface Query {
  statement: Sqlite.Statement<unknown[], unknown[]>;
  rowOf(values: unknown[]): unknown;
}

/** Rows are fetched as lists and named here, which takes a third less time than the addon does. */
function queryOf(statement: Query["statement"], meter: { fetched: number }): Query {
  const names = statement.reader
    ? statement
        .raw()
        .columns()
        .map(({ name }) => name)
    : [];
  const blank = Object.fromEntries<unknown>(names.map((name) => [name, null]));
  const rowOf = (values: unknown[]) => {
    const row = { ...blank };
    for (let at = 0; at < names.length; at += 1) {
      const value = values[at];
      row[names[at]!] = value;
      meter.fetched += typeof value === "string" ? value.length : BYTES_PER_NUMBER;
    }
    return row;
  };
  return { statement, rowOf };
}

/** A connection that prepares each statement once. */
export class Database {
  /** Roughly the bytes of the rows that it has given. `column` and `value` are not counted. */
  fetched = 0;
  private readonly connection: Sqlite.Database;
  private readonly statements = new Map<string, Query>();

  constructor(
    readonly path: string,
    options: Sqlite.Options = {},
  ) {
    this.connection = new (loadSqlite())(path, options);
  }

  get inTransaction(): boolean {
    return this.connection.inTransaction;
  }

  /** In bytes. */
  get size(): number {
    return Number(this.pragma("page_count")) * Number(this.pragma("page_size"));
  }

  all<Row>(sql: string, ...parameters: unknown[]): Row[] {
    const { statement, rowOf } = this.prepared(sql);
    return statement.all(...parameters).map(rowOf) as Row[];
  }

  get<Row>(sql: string, ...parameters: unknown[]): Row | undefined {
    const { statement, rowOf } = this.prepared(sql);
    const values = statement.get(...parameters);
    return values && (rowOf(values) as Row);
  }

  /** The first column of every row. */
  column<Value>(sql: string, ...parameters: unknown[]): Value[] {
    const rows = this.prepared(sql).statement.all(...parameters);
    return rows.map((values) => values[0] as Value);
  }

  value<Value>(sql: string, ...parameters: unknown[]): Value | undefined {
    return this.prepared(sql).statement.get(...parameters)?.[0] as Value | undefined;
  }

  /** Nothing may be written until the iteration ends. */
  *iterate<Row>(sql: string, ...parameters: unknown[]): Generator<Row> {
    const { statement, rowOf } = this.prepared(sql);
    for (const values of statement.iterate(...parameters)) yield rowOf(values) as Row;
  }

  /** One value for each row of a table, a page at a time. Other tables may be written meanwhile. */
  *pages<Value>(table: string, value: string): Generator<Value[]> {
    const sql = `SELECT rowid AS at, ${value} AS value FROM ${table} WHERE rowid > ? ORDER BY rowid LIMIT ?`;
    for (let after = 0; ;) {
      const rows = this.all<{ at: number; value: Value }>(sql, after, ROWS_PER_PAGE);
      if (rows.length === 0) return;
      after = rows.at(-1)!.at;
      yield rows.map((row) => row.value);
    }
  }

  run(sql: string, ...parameters: unknown[]): number {
    return this.prepared(sql).statement.run(...parameters).changes;
  }

  /** Runs an INSERT and gives the new row's id. */
  insert(sql: string, ...parameters: unknown[]): number {
    return Number(this.prepared(sql).statement.run(...parameters).lastInsertRowid);
  }

  /** Inserts rows, given as one list of values, many at a time. `insert` is the SQL for one. */
  insertMany(insert: string, values: unknown[], named: object = {}): void {
    let at = 0;
    for (const { sql, size } of insertsOf(insert)) {
      for (; at + size <= values.length; at += size) {
        // Spread, since values are taken from arguments faster than from a list.
        this.run(sql, ...values.slice(at, at + size), named);
      }
    }
  }

  /** Gives the function that builds them again. Sorting once beats keeping them up row by row. */
  dropIndexes(...names: string[]): () => void {
    const sql =
      "SELECT name, sql FROM sqlite_schema WHERE name IN (SELECT value FROM json_each(?))";
    const indexes = this.all<{ name: string; sql: string }>(sql, JSON.stringify(names));
    for (const { name } of indexes) this.exec(`DROP INDEX ${name}`);
    return () => this.sorting(() => indexes.forEach((index) => this.exec(index.sql)));
  }

  /** SQLite sorts in runs the size of its cache, and short runs can be shared among threads. */
  sorting(work: () => void): void {
    const usual = this.pragma("cache_size");
    this.pragma(`cache_size = -${SORTED_RUN_KIB}`);
    work();
    this.pragma(`cache_size = ${usual}`);
  }

  exec(sql: string): void {
    this.connection.exec(sql);
  }

  pragma(text: string): unknown {
    return this.connection.pragma(text, { simple: true });
  }

  /** Everything read inside comes from one state of the database. */
  snapshot<T>(read: () => T): T {
    return this.inTransaction ? read() : this.connection.transaction(read).deferred();
  }

  write<T>(change: () => T): T {
    return this.connection.transaction(change).immediate();
  }

  close(): void {
    this.connection.close();
  }

  private prepared(sql: string): Query {
    if (this.statements.size > MOST_CACHED_STATEMENTS) this.statements.clear();
    return getOrCreate(this.statements, sql, () => queryOf(this.connection.prepare(sql), this));
  }
}

export function sqliteCode(error: unknown): string | undefined {
  const code = error instanceof Error && "code" in error ? String(error.code) : "";
  return code.startsWith("SQLITE_") ? code : undefined;
}
