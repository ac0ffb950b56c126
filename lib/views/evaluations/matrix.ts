import { z } from "zod";
import { compareNames, unique } from "@/lib/model/collections";
import { CASE_ROUTES, REVIEW_STATES } from "@/lib/model/evaluation";
import { MEASURES } from "@/lib/rules/evaluations/list";
import type { Bitset } from "@/lib/store/bitset";
import { listFilter } from "../core/filters";
import { listOf, pageOfArray } from "../core/list";
import { leftOut } from "../core/period";
import type { Tagged } from "../core/tagged";
import { defineView } from "../core/view";
import { observations } from "./evaluations";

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
    const tagged = observations.tagged(db);
    const selected = observations.select(db, filter);
    const having = (dimension: string, name: string) => tagged.having(dimension, [name]);
    const namesIn = (set: Bitset, dimension: string) =>
      tagged
        .countsIn(set, dimension)
        .map(({ name }) => name)
        .sort(compareNames);

    const present = namesIn(selected, "case");
    const known = [...CASE_ROUTES.keys()].filter((name) => present.includes(name));
    const cases = unique([...known, ...present]);
    const cells = cases.flatMap((name) =>
      namesIn(having("case", name).and(selected), "host").map((host) => ({ host, case: name })),
    );
    const page = pageOfArray(cells, filter);
    const items = page.items.map((cell) => {
      const inCell = having("case", cell.case).and(having("host", cell.host)).and(selected);
      return { ...cell, ...measuresOf(tagged, inCell) };
    });
    return {
      ...page,
      items,
      undated: leftOut(filter, (scope) => observations.select(db, scope).size),
      hosts: namesIn(selected, "host"),
      cases,
      all: measuresOf(tagged, selected),
    };
  },
});

function measuresOf(tagged: Tagged, set: Bitset): z.infer<typeof counts> {
  const tally = <Counts>(measure: keyof typeof MEASURES) => {
    const found = new Map(tagged.countsIn(set, measure).map(({ name, count }) => [name, count]));
    const { words = [] } = MEASURES[measure];
    return Object.fromEntries(words.map((word) => [word, found.get(word) ?? 0])) as Counts;
  };
  return {
    observations: set.size,
    routing: tally("routing"),
    arguments: tally("arguments"),
    review: tally("review"),
    accepted: tally("accepted"),
  };
}
