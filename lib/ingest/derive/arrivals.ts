import type { Database } from "@/lib/store/database";
import type { GroupRow } from "./action-group";

const WORTH_NEW_INDEXES = 10_000;

const INDEXES = ["activity_by_slice", "activity_by_run", "activity_by_facet"];

const MOVE = `
  INSERT OR FAIL INTO activity (record, part, slice, time, sequence, facet, shape, run, via, item)
  SELECT record, part, slice, time, sequence, facet, shape, nullif(run, 0), via, item
  FROM temp.destinations CROSS JOIN temp.placing USING (batch, shape, versions, run)
  ORDER BY record, part, slice`;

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
