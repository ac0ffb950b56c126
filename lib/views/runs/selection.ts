import { z } from "zod";
import type { Bitset } from "@/lib/store/bitset";
import type { Database } from "@/lib/store/database";
import { type Choosing, flag, includeOrExclude, type Scope } from "../core/filters";
import type { AskingChoices, Choices } from "../core/list";
import { inSpan, overlapsSpan } from "../core/period";
import { CANDIDATES, Tagged } from "../core/tagged";

/** As its tags of days have it: a run is in a period if it starts, ends or makes a call then. */
const ACTIVE_IN = `
  SELECT id FROM runs INDEXED BY runs_with_times
  WHERE id IN ${CANDIDATES} AND ${overlapsSpan("first_time", "last_time")} AND (
    ${inSpan("first_time")} OR ${inSpan("last_time")}
    OR EXISTS (SELECT 1 FROM activity a WHERE a.run = runs.id AND ${inSpan("a.time")}))`;

const IN_SLICE = `
  SELECT l.run AS id FROM slices s CROSS JOIN slice_runs l ON l.slice = s.id WHERE s.name = @slice`;

const chosen = {
  harness: z.string(),
  agent: z.string(),
  skill: z.string(),
  tool: z.string(),
  verdict: z.string(),
};
const DIMENSIONS = Object.fromEntries(Object.keys(chosen).map((name) => [name, name]));
const OF_ITS_SLICES = { vehicle: "vehicle", pattern: "pattern" };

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
  if (filter.slice !== undefined) set = set.and(runs.found(IN_SLICE, { slice: filter.slice }));
  return runs.narrow(set, filter as Choosing<string>, OF_ITS_SLICES);
}
