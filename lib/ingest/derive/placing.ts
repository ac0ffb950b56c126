import { dayOf } from "@/lib/model/time";
import { dayIn } from "@/lib/store/facets";
import { UNDATED } from "@/lib/store/rows";
import { actionGroupOf, type GroupRow, IN_GROUP, lastOf, type PlacedGroup } from "./action-group";
import { tallyActivity } from "./activity";
import type { Checks } from "./checks";
import type { Derivation } from "./derivation";
import type { Destination } from "./shape-facets";

/** Orders actions of equal time: by place, content and occurrence. None depends on the ingest. */
export const SEQUENCE = "(min(r.place, 16777215) << 28) + (r.tiebreak + r.occurrence) % (1 << 28)";

const INSERT = "INSERT OR IGNORE INTO temp.placing";

/** Collects the actions of one slice in `temp.placing`, then sends them on to `activity`. */
export class Placing {
  private readonly batch: number;

  constructor(private readonly derivation: Derivation) {
    this.batch = derivation.arrivals.newBatch();
  }

  /** `from` is an SQL source of action records as `r`. `via` and `item` are SQL too. */
  addRecords(
    from: string,
    link: { via: string; item: string },
    named: object,
    ...others: unknown[]
  ): void {
    this.derivation.db.run(
      `${INSERT} SELECT @batch, r.shape, r.versions, 0, coalesce(r.time, ${UNDATED}), ${SEQUENCE}, r.id, 0,
         ${link.via}, ${link.item} FROM ${from}`,
      { batch: this.batch, ...named },
      others,
    );
  }

  /** `from` is an SQL source of calls as `c`. */
  addCalls(from: string, link: { via: string; shape: string }, named: object = {}): void {
    this.derivation.db.run(
      `${INSERT} SELECT @batch, ${link.shape}, 0, c.run, coalesce(c.time, ${UNDATED}),
         (SELECT ${SEQUENCE} FROM records r WHERE r.id = c.record), c.record, c.part, ${link.via}, NULL
       FROM ${from}`,
      { batch: this.batch, ...named },
    );
  }

  /** Earliest first. Beside `min`, SQLite takes the bare columns from the first row that has it. */
  groups(): PlacedGroup[] {
    const rows = this.derivation.db.all<GroupRow>(
      `SELECT batch, shape, versions, run, count(*) AS count, min(time) AS first, record, part,
         sum(time = ${UNDATED}) AS undated,
         (SELECT max(time) FROM temp.placing o
          WHERE o.batch = p.batch AND o.shape = p.shape AND o.versions = p.versions
            AND o.run = p.run AND o.time < ${UNDATED}) AS last
       FROM temp.placing p WHERE batch = ?
       GROUP BY shape, versions, run ORDER BY first, sequence, part`,
      this.batch,
    );
    return rows.map((row) => actionGroupOf(this.derivation, row));
  }

  /** The last action that has a time, as a group of one. */
  latest(groups: PlacedGroup[]): PlacedGroup | undefined {
    const last = groups.reduce((most, { lastTime = most }) => Math.max(most, lastTime), -Infinity);
    const row = groups.find((group) => group.lastTime === last)?.row;
    if (!row) return undefined;
    const example = lastOf(this.derivation.db, row);
    return actionGroupOf(this.derivation, { ...row, ...example, count: 1, first: last });
  }

  /** Gives the days on which the groups have actions. */
  place(groups: PlacedGroup[], destination: Destination, checks: Checks): number[] {
    const { arrivals, facets, shapeFacets } = this.derivation;
    const facetOf = shapeFacets.within(destination);
    const days = new Set<number>();
    for (const group of groups) {
      const { row } = group;
      const facet = facetOf(row.shape, checks.flagsOf(group));
      arrivals.send(this.batch, row, destination.slice, facet);
      for (const { day, count } of this.daysOf(row)) {
        facets.count(facet, day, count);
        days.add(day);
      }
    }
    return [...days];
  }

  /** After `place`: these take the place of all that was on the slice's timeline. */
  replace(slice: number): void {
    tallyActivity(this.derivation, -1, "slice = ? AND slice > 0", slice);
    this.derivation.arrivals.makeRoom(this.batch, slice);
  }

  /** An action from an earlier ingest may be unlinked so far, or in another slice too. */
  unsettleEarlier(): void {
    const { db, firstRow } = this.derivation;
    const sql = "INSERT OR IGNORE INTO temp.unsettled SELECT record, part FROM temp.placing";
    if (firstRow > 1) db.run(`${sql} WHERE batch = ? AND record < ?`, this.batch, firstRow);
  }

  private daysOf({ shape, versions, run, count, first, last, undated }: GroupRow) {
    const isOneDay = last === null || (undated === 0 && dayOf(first) === dayOf(last));
    if (isOneDay) return [{ day: dayOf(first), count }];
    return this.derivation.db.all<{ day: number; count: number }>(
      `SELECT ${dayIn("time")} AS day, count(*) AS count FROM temp.placing
       WHERE ${IN_GROUP} GROUP BY day`,
      { batch: this.batch, shape, versions, run },
    );
  }
}
