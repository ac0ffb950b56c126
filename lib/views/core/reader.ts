import { statSync } from "node:fs";
import type { z } from "zod";
import type { Database } from "@/lib/store/database";
import { explainFailure, noDatabase } from "@/lib/store/failures";
import { openEmpty, openForReading } from "@/lib/store/open";
import { expand } from "./expand";
import { type Parameters, parseFilter } from "./filters";
import type { View } from "./view";

/** Asks views of one database file, read-only. Until the file exists, every list is empty. */
export class Reader {
  private open?: { db: Database; inode?: number };

  constructor(readonly path: string) {}

  requireDatabase(): void {
    if (this.connection().path !== this.path) throw noDatabase(this.path);
  }

  /** Puts a failure of the database into words. Other errors pass unchanged. */
  explain(error: unknown): unknown {
    return explainFailure(this.path, error);
  }

  /** Parameters that the view does not know are ignored: pages keep their own state in the URL. */
  ask<Filter extends z.ZodObject, Result extends z.ZodObject>(
    view: View<Filter, Result>,
    parameters: Parameters = {},
  ): z.infer<Result> {
    const filter = parseFilter(view.filter, parameters);
    const db = this.connection();
    return db.snapshot(() => expand<z.infer<Result>>(db, view.query(db, filter)));
  }

  /** Asks over time and sees one state throughout, on a connection of its own. */
  *steadily<T>(read: (reader: Reader) => Iterable<T>): Generator<T> {
    const reader = new Reader(this.path);
    try {
      reader.connection().exec("BEGIN");
      yield* read(reader);
    } finally {
      reader.close();
    }
  }

  close(): void {
    this.open?.db.close();
    this.open = undefined;
  }

  private connection(): Database {
    if (this.open?.db.inTransaction) return this.open.db;
    const inode = statSync(/* turbopackIgnore: true */ this.path, { throwIfNoEntry: false })?.ino;
    if (this.open && this.open.inode === inode) return this.open.db;

    this.close();
    const db = openForReading(this.path);
    this.open = db ? { db, inode } : { db: openEmpty() };
    return this.open.db;
  }
}
