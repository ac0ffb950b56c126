import type { Database } from "@/lib/store/database";
import type { GroupRow } from "./action-group";

const WORTH_NEW_INDEXES = 10_000;

const INDEXES = ["activity_by_slice", "activity_by_run", "activity_by_facet"];

const MOVE = `
  INSERT OR FAIL INTO activity (record, part, slice, time, sequence, facet, shape, run, via, item)
  SELECT record, part, slice, time, sequence, facet, shape, nullif(run, 0), via, item
  FROM temp.destinations CROSS JOIN temp.placing USING (batch, shape, versions, run)
  ORDER BY record, part, slice`;

const IN_SLICE = "a.slice = @slice AND a.slice > 0";

const UNSETTLE_CHANGED = `
  INSERT OR IGNORE INTO temp.unsettled SELECT record, part FROM activity a
  WHERE ${IN_SLICE} AND a.part >= 0 AND NOT EXISTS (
    SELECT 1 FROM temp.destinations d CROSS JOIN temp.placing p USING (batch, shape, versions, run)
    WHERE (d.batch, d.shape, d.run, d.facet) = (@batch, a.shape, coalesce(a.run, 0), a.facet)
      AND (p.time, p.sequence, p.record, p.part) = (a.time, a.sequence, a.record, a.part)
      AND (p.via, p.item) IS (a.via, a.item))`;

const REMOVE_CHANGED = `
  DELETE FROM activity AS a WHERE ${IN_SLICE} AND (a.part < 0 OR EXISTS (
    SELECT 1 FROM temp.unsettled u WHERE (u.record, u.part) = (a.record, a.part)))`;

const DROP_UNCHANGED = `
  DELETE FROM temp.placing AS p WHERE batch = @batch AND EXISTS (
    SELECT 1 FROM activity a WHERE (a.record, a.part, a.slice) = (p.record, p.part, @slice))`;

/**
 * Holds placed actions back, and moves them into `activity` together and in its own order.
 * Slices are interleaved in their files, so a slice at a time would split a page at every turn.
 */
export class Arrivals {
  private batches = 0;
  private count = 0;
  private readonly destinations: number[] = [];

  constructor(private readonly db: Database) {}

  newBatch(): number {
    this.saveDestinations();
    return ++this.batches;
  }

  send(batch: number, group: GroupRow, slice: number, facet: number): void {
    this.destinations.push(batch, group.shape, group.versions, group.run, slice, facet);
    this.count += group.count;
  }

  /** Empties a slice for its batch, but for the actions that would only arrive as they are. */
  makeRoom(batch: number, slice: number): void {
    const { db } = this;
    this.saveDestinations();
    db.run(UNSETTLE_CHANGED, { batch, slice });
    db.run(REMOVE_CHANGED, { slice });
    this.count -= db.run(DROP_UNCHANGED, { batch, slice });
  }

  flush(): void {
    const { db, count } = this;
    this.saveDestinations();
    const outnumberTheRest =
      count >= WORTH_NEW_INDEXES && !db.value("SELECT 1 FROM activity LIMIT 1 OFFSET ?", count);
    const restoreIndexes = outnumberTheRest ? db.dropIndexes(...INDEXES) : undefined;
    if (outnumberTheRest) db.sorting(() => db.run(MOVE));
    else db.run(MOVE);
    restoreIndexes?.();
    for (const table of ["placing", "destinations"]) db.run(`DELETE FROM temp.${table}`);
    this.count = 0;
  }

  private saveDestinations(): void {
    const values = this.destinations.splice(0);
    this.db.insertMany("INSERT INTO temp.destinations VALUES (?, ?, ?, ?, ?, ?)", values);
  }
}
