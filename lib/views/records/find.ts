import type { Database } from "@/lib/store/database";
import { type RecordRow, SELECT_RECORDS } from "@/lib/store/records";
import { partsOfPublicId, publicId, Standing } from "@/lib/store/rows";
import { byProject } from "../core/order";

/** The rows that stand for a public id: one for each project that has the record. */
export function rowsWithId(db: Database, id: string): RecordRow[] {
  const rows = db.all<RecordRow>(
    `${SELECT_RECORDS} WHERE r.name = @name AND r.standing <> ${Standing.copy}
       AND r.occurrence = @occurrence AND substr(r.hash, 1, 8) = unhex(@hashStart)
     ORDER BY ${byProject("r.project")}`,
    partsOfPublicId(id),
  );
  return rows.filter((row) => publicId(row) === id);
}
