import { memoised } from "@/lib/model/collections";
import { dayOf } from "@/lib/model/time";
import type { Derivation } from "./derivation";
import { IS_IN_STEP, unsettledSteps } from "./steps";

interface Membership {
  record: number;
  part: number;
  slice: number;
  time: number;
  facet: number;
}

const WRONGLY_MARKED = `
  SELECT a.record, a.part, a.slice, a.time, a.facet
  FROM temp.unsettled u CROSS JOIN activity a ON a.record = u.record AND a.part = u.part
  WHERE ${IS_IN_STEP} AND (a.facet IN (SELECT id FROM facets f WHERE f.repeat)) <> EXISTS (
    SELECT 1 FROM activity o
    WHERE o.record = a.record AND o.part = a.part AND o.slice <> a.slice
      AND (SELECT name FROM slices WHERE id = o.slice) < (SELECT name FROM slices WHERE id = a.slice))`;

/** An action in several slices counts once: all but the first slice by name hold a repeat. */
export function markRepeats({ db, facets, newRows }: Derivation): void {
  for (const span of newRows) {
    db.run(
      `INSERT OR IGNORE INTO temp.unsettled SELECT record, part FROM activity
       WHERE record BETWEEN @first AND @last AND part >= 0 GROUP BY record, part HAVING count(*) > 1`,
      span,
    );
  }
  const oppositeOf = memoised(Infinity, (id: number) => {
    const facet = facets.get(id);
    return facets.idOf({ ...facet, repeat: !facet.repeat });
  });
  for (const rows of unsettledSteps(db)) {
    for (const { record, part, slice, time, facet } of db.all<Membership>(WRONGLY_MARKED, rows)) {
      const right = oppositeOf(facet);
      const sql = "UPDATE activity SET facet = ? WHERE record = ? AND part = ? AND slice = ?";
      db.run(sql, right, record, part, slice);
      facets.count(facet, dayOf(time), -1);
      facets.count(right, dayOf(time), 1);
    }
  }
}
