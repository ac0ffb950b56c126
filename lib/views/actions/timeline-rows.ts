import type { Database } from "@/lib/store/database";
import { badParameter } from "../core/filters";
import { spanOf } from "../core/period";
import { rollUps } from "../core/roll-ups";
import { type ActionFilter, facetTest, rowsOf } from "./selection";

export function requireSliceOrRun({ slice, run }: ActionFilter): void {
  if (slice === undefined && run === undefined) {
    throw badParameter("slice", "a timeline needs a slice or a run");
  }
}

/** The SQL for the entries of one slice's or one run's timeline. */
export function timelineRows(db: Database, filter: ActionFilter) {
  requireSliceOrRun(filter);
  const all = [...rollUps(db).facets.values()];
  const facets = all.filter(facetTest({ ...filter, moments: true }));
  const some = facets.length < all.length ? facets : undefined;
  return rowsOf(db, filter, { span: spanOf(filter), facets: some });
}
