import type { Database } from "@/lib/store/database";
import { explainFailure } from "@/lib/store/failures";
import { SCRATCH_TABLES } from "@/lib/store/schema/scratch";
import { beginWriting, commit, openForWriting } from "@/lib/store/writing";
import type { Report } from "./summary";

/** Runs a change as the one writer. If it throws, or the process dies, nothing is changed. */
export async function inTransaction<T>(
  path: string,
  report: Report,
  change: (db: Database) => T | Promise<T>,
  afterCommit?: (db: Database) => void,
): Promise<T> {
  let db: Database | undefined;
  try {
    db = openForWriting(path);
    beginWriting(db, () => report({ phase: "waiting", done: 0, total: 0 }));
    db.exec(SCRATCH_TABLES);
    const result = await change(db);
    commit(db);
    afterCommit?.(db);
    return result;
  } catch (error) {
    throw explainFailure(path, error);
  } finally {
    db?.close();
  }
}
