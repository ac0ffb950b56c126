import { unique } from "@/lib/model/collections";
import { pagesOfChangedPaths } from "@/lib/store/files";
import { filesLeftBy } from "@/lib/store/lots";
import { Standing } from "@/lib/store/rows";
import { keysOfFile } from "../link/paths";
import { removeActivity } from "./activity";
import type { Derivation } from "./derivation";

const CHANGED = `temp.changed c CROSS JOIN records r ON r.id BETWEEN c.first AND c.last
  AND r.project = @project`;

interface Scope {
  thread: string | null;
  slice: string | null;
  /** Only for a record that has neither, so that a long log is one row. */
  id: number | null;
}

/** Works out which runs, slices and lone records the new and touched rows bear on. */
export function markStale(derivation: Derivation): void {
  const { db, project, firstRow, newRows } = derivation;
  db.run("DELETE FROM temp.changed");
  db.run(
    "INSERT INTO temp.changed SELECT record, record FROM temp.touched WHERE record < ?",
    firstRow,
  );
  for (const span of newRows) db.run("INSERT INTO temp.changed VALUES (@first, @last)", span);

  const scopes = db.iterate<Scope>(
    `SELECT DISTINCT r.thread, r.slice, iif(coalesce(r.thread, r.slice) IS NULL, r.id) AS id
     FROM ${CHANGED}
     WHERE r.shape IS NULL OR r.slice IS NOT NULL OR r.thread IS NOT NULL`,
    { project },
  );
  for (const { id, slice, thread } of scopes) {
    if (thread !== null) derivation.staleThreads.add(thread);
    else if (slice !== null) derivation.staleSlices.add(slice);
    else if (id !== null) derivation.staleRecords.put(id, true);
  }

  for (const table of ["members", "activity"]) {
    derivation.staleOwners(
      `SELECT DISTINCT m.slice FROM temp.touched t CROSS JOIN ${table} m ON m.record = t.record`,
    );
  }
  if (db.value("SELECT 1 FROM wants")) {
    announceFiles(derivation);
    // One more copy is news only to those who chose among rivals by their place.
    derivation.staleOwners(
      `SELECT DISTINCT w.owner FROM ${CHANGED}
       CROSS JOIN wants w ON w.name IN (r.name, r.anchor) AND w.project = r.project
       WHERE r.standing <> ${Standing.copy} OR (r.contested AND w.by_place)`,
      { project },
    );
  }

  removeActivity(derivation, "record IN temp.touched AND +slice = 0");
  db.run("INSERT OR IGNORE INTO temp.unsettled SELECT record, 0 FROM temp.touched");
}

function announceFiles(derivation: Derivation): void {
  const { db } = derivation;
  // A row can start or cease to count because of a copy in some other file.
  db.run(
    `INSERT OR IGNORE INTO temp.changed_files
     SELECT r.file FROM temp.touched t CROSS JOIN records r ON r.id = t.record`,
  );
  // The paths that it has left still lead to it.
  db.run(`INSERT OR IGNORE INTO temp.changed_files ${filesLeftBy("temp.touched t", "t.record")}`);
  for (const paths of pagesOfChangedPaths(db)) {
    derivation.announce(unique(paths.flatMap(keysOfFile)), { byPlace: true });
  }
}
