import { z } from "zod";
import { compareNames, groupBy, unique } from "@/lib/model/collections";
import { CASE_ROUTES, REVIEW_STATES } from "@/lib/model/evaluation";
import { MEASURES } from "@/lib/rules/evaluations/list";
import type { Combination } from "../core/combinations";
import { listFilter } from "../core/filters";
import { listOf, pageOfArray } from "../core/list";
import { leftOut } from "../core/period";
import { defineView } from "../core/view";
import { observations } from "./evaluations";

const DIMENSIONS = ["host", "case", "routing", "arguments", "review", "accepted"] as const;
type Group = Combination<(typeof DIMENSIONS)[number]>;

const verdicts = z.record(z.enum(["passed", "failed", "unavailable"]), z.int());

const counts = z.object({
  observations: z.int(),
  routing: verdicts,
  arguments: verdicts,
  review: z.record(z.enum(REVIEW_STATES), z.int()),
  accepted: z.record(z.enum(["true", "false"]), z.int()),
});

export const evaluationMatrix = defineView({
  path: "evaluation-matrix",
  summary:
    "For each host and case, how many observations have each verdict, review and acceptance.",
  filter: listFilter.extend(observations.filters),
  result: listOf(z.object({ host: z.string(), case: z.string(), ...counts.shape })).extend({
    hosts: z.array(z.string()).describe("By name."),
    cases: z.array(z.string()).describe("In vocabulary order, then any others by name."),
    all: counts,
  }),
  query(db, filter) {
    const selected = observations.select(db, filter);
    const groups = observations.tagged(db).combinationsIn(selected, DIMENSIONS);
    const byCase = groupBy(groups, ({ names }) => names.case);
    const known = [...CASE_ROUTES.keys()].filter((name) => byCase.has(name));
    const cases = unique([...known, ...[...byCase.keys()].sort(compareNames)]);
    const cells = cases.flatMap((name) =>
      byHost(byCase.get(name)!).map(([host, inCell]) => ({ host, case: name, inCell })),
    );
    const page = pageOfArray(cells, filter);
    return {
      ...page,
      items: page.items.map(({ inCell, ...cell }) => ({ ...cell, ...measuresOf(inCell) })),
      undated: leftOut(filter, (scope) => observations.select(db, scope).size),
      hosts: byHost(groups).map(([host]) => host),
      cases,
      all: measuresOf(groups),
    };
  },
});

function byHost(groups: Group[]): [host: string, groups: Group[]][] {
  return [...groupBy(groups, ({ names }) => names.host)].sort(([a], [b]) => compareNames(a, b));
}

function measuresOf(groups: Group[]): z.infer<typeof counts> {
  const tally = <Counts>(measure: keyof typeof MEASURES) => {
    const found = Object.fromEntries(MEASURES[measure].words!.map((word) => [word, 0]));
    for (const { names, count } of groups) found[names[measure]]! += count;
    return found as Counts;
  };
  return {
    observations: groups.reduce((sum, { count }) => sum + count, 0),
    routing: tally("routing"),
    arguments: tally("arguments"),
    review: tally("review"),
    accepted: tally("accepted"),
  };
}
