import { z } from "zod";
import { groupBy, unique } from "@/lib/model/collections";
import { actionCounts } from "@/lib/model/slice-detail";
import { USAGE_DIMENSIONS, type UsageDimension } from "@/lib/model/vocabulary";
import type { Database } from "@/lib/store/database";
import { countActions } from "../actions/counts";
import { hasPeriod, includeOrExclude, listFilter, withChoices } from "../core/filters";
import { listOf, pageOfArray } from "../core/list";
import { inOrder, NOT_NAMES } from "../core/order";
import { rollUps } from "../core/roll-ups";
import { Tagged } from "../core/tagged";
import { defineView } from "../core/view";
import { selectRuns } from "../runs/selection";
import { selectSlices, sliceChoices } from "../slices/selection";
import { countsByKind } from "./counts";

const usageFilter = listFilter.extend({
  by: z.enum(USAGE_DIMENSIONS).default("vehicle"),
  slice: z.string().optional(),
  ...includeOrExclude({ vehicle: z.string(), pattern: z.string() }),
  ...withChoices,
});
type UsageFilter = z.infer<typeof usageFilter>;

const counts = z.object({ slices: z.int(), actions: actionCounts });

const usageItem = z.object({
  name: z.string(),
  ...counts.shape,
  runs: z.int().optional().describe("By skill, agent, tool and verdict, where a run has it."),
});

const countsWithRuns = usageItem.omit({ name: true });

const RECORDED_BY_RUNS: UsageDimension[] = ["skill", "agent", "tool", "verdict"];

export const usage = defineView({
  path: "usage",
  summary: "How often each name was observed, in name or vocabulary order.",
  filter: usageFilter,
  result: listOf(usageItem).extend({
    unavailable: countsWithRuns,
    conflicted: counts,
    undated_counts: countsWithRuns
      .optional()
      .describe("With a period: what it left out for lack of a time."),
  }),
  query(db, filter) {
    // There can be a name for every slice, so all pages of a list share one count.
    const { limit, cursor, choices, ...asked } = filter;
    const { names, countsOf } = rollUps(db).usages.remember(asked, () => counter(db, filter));
    const page = pageOfArray(names, filter);
    const undated = hasPeriod(filter) ? undatedCounts(db, filter) : undefined;
    return {
      ...page,
      items: page.items.map(({ name }) => ({ name, ...countsOf(name) })),
      unavailable: countsOf("unavailable"),
      conflicted: countsOf("conflicted"),
      undated: undated?.slices,
      undated_counts: undated,
      choices: choices ? sliceChoices(db, ofSlices(filter), ["vehicle", "pattern"]) : undefined,
    };
  },
  csvRows: ({ items, next, conflicted, unavailable }) =>
    next
      ? items
      : [...items, { name: "conflicted", ...conflicted }, { name: "unavailable", ...unavailable }],
});

function ofSlices(filter: UsageFilter) {
  return { ...filter, slice: filter.slice === undefined ? undefined : [filter.slice] };
}

function counter(db: Database, filter: UsageFilter) {
  const { by } = filter;
  const asMap = (list: { name: string; count: number }[]) =>
    new Map(list.map(({ name, count }) => [name, count]));
  const slices = asMap(new Tagged(db, "slice").countsIn(selectSlices(db, ofSlices(filter)), by));
  const runs = asMap(
    RECORDED_BY_RUNS.includes(by) ? new Tagged(db, "run").countsIn(selectRuns(db, filter), by) : [],
  );
  const perSlice = by === "vehicle" || by === "pattern" || undefined;
  // No action records a capability.
  const actions = groupBy(countActions(db, { ...filter, perSlice }), ({ facet }) =>
    by === "capability" ? "unavailable" : (facet[by] ?? "unavailable"),
  );
  const names = unique([...slices.keys(), ...runs.keys(), ...actions.keys()])
    .filter((name) => !NOT_NAMES.includes(name))
    .map((name) => ({ name }));
  return {
    names: inOrder(by, names),
    countsOf: (name: string) => ({
      slices: slices.get(name) ?? 0,
      actions: countsByKind(actions.get(name) ?? []),
      runs: runs.get(name),
    }),
  };
}

function undatedCounts(db: Database, filter: UsageFilter) {
  const undated = { ...filter, from: undefined, to: undefined, undated: true };
  return {
    slices: selectSlices(db, ofSlices(undated)).size,
    actions: countsByKind(countActions(db, undated)),
    runs: RECORDED_BY_RUNS.includes(filter.by) ? selectRuns(db, undated).size : undefined,
  };
}
