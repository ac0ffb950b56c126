import { z } from "zod";
import type { Bitset } from "@/lib/store/bitset";
import type { Database } from "@/lib/store/database";
import { type Choosing, flag, includeOrExclude, type Scope } from "../core/filters";
import type { AskingChoices, Choices } from "../core/list";
import { overlapsSpan } from "../core/period";
import { CANDIDATES, Tagged } from "../core/tagged";
import { selectSlices, type SliceFilter } from "../slices/selection";

const ACTIVE_IN = `
  SELECT id FROM runs INDEXED BY runs_with_times
  WHERE id IN ${CANDIDATES} AND ${overlapsSpan("first_time", "last_time")}`;

const IN_SLICES = `
  SELECT l.run AS id FROM json_each(@slices) j CROSS JOIN slice_runs l ON l.slice = j.value`;

const chosen = {
  harness: z.string(),
  agent: z.string(),
  skill: z.string(),
  tool: z.string(),
  verdict: z.string(),
};
const DIMENSIONS = Object.fromEntries(Object.keys(chosen).map((name) => [name, name]));

export const runFilter = z.object({
  slice: z.string().optional(),
  linked: flag.optional().describe("Whether the run is in a slice."),
  top: flag.optional().describe("Whether the run has no parent."),
  ...includeOrExclude({ ...chosen, vehicle: z.string(), pattern: z.string() }),
});
export type RunFilter = Scope & z.infer<typeof runFilter>;

export function selectRuns(db: Database, filter: RunFilter): Bitset {
  const runs = new Tagged(db, "run");
  return runs.narrow(baseOf(db, runs, filter), filter as Choosing<string>, DIMENSIONS);
}

export function runChoices(db: Database, filter: RunFilter & AskingChoices): Choices {
  const runs = new Tagged(db, "run");
  return runs.choices(baseOf(db, runs, filter), filter, DIMENSIONS);
}

function baseOf(db: Database, runs: Tagged, filter: RunFilter): Bitset {
  let set = runs.inScope(filter, ACTIVE_IN);
  for (const name of ["linked", "top"] as const) {
    const having = runs.having(name, ["true"]);
    if (filter[name] !== undefined) set = filter[name] ? set.and(having) : set.without(having);
  }

  // A run has no vehicle or pattern of its own: these ask about its slice.
  const inSlices = (slices: SliceFilter) =>
    runs.found(IN_SLICES, { slices: JSON.stringify(selectSlices(db, slices).ids()) });
  if (filter.slice !== undefined) set = set.and(inSlices({ slice: [filter.slice] }));
  for (const name of ["vehicle", "pattern"] as const) {
    const [wanted, barred] = [filter[name], filter[`not_${name}`]];
    if (wanted) set = set.and(inSlices({ [name]: wanted }));
    if (barred) set = set.without(inSlices({ [name]: barred }));
  }
  return set;
}
