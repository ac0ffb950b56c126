import { z } from "zod";
import type { Result } from "@/lib/model/vocabulary";
import { RULE_FAMILIES } from "@/lib/rules/registry";
import { listFilter, MOST_ITEMS, valueTest } from "../core/filters";
import { listOf, pageOfArray } from "../core/list";
import { leftOut } from "../core/period";
import { Tagged } from "../core/tagged";
import { defineView } from "../core/view";
import { countFindings, totalOf } from "./counts";
import { findingFilter, selectFindings } from "./selection";

const ruleItem = z.object({
  id: z.string(),
  description: z.string(),
  basis: z.enum(["schema", "contract", "example", "observatory"]),
  family: z.string(),
  undecidable: z.string().nullable().describe("Why no record can decide it, if none can."),
  broken: z.int().describe("Findings, under the filter."),
  cannot_tell: z.int(),
  slices: z.int().describe("Slices with a finding of this rule."),
});

export const rules = defineView({
  path: "rules",
  summary: "Every rule, with how many findings it has made.",
  filter: listFilter.extend({
    ...findingFilter.shape,
    limit: listFilter.shape.limit.unwrap().default(MOST_ITEMS),
  }),
  result: listOf(ruleItem),
  query(db, filter) {
    const selection = selectFindings(db, filter);
    const counts = countFindings(db, selection);
    const countOf = (result: Result, rule: string) =>
      totalOf(counts.filter((each) => each.result === result && each.rule === rule));
    const slices = new Tagged(db, "slice").countsIn(selection.slice, "rule");

    const items = RULE_FAMILIES.flatMap(({ title: family, rules }) =>
      rules.map(({ id, description, basis, undecidable = null }) => {
        const [broken, cannot_tell] = [countOf("broken", id), countOf("cannot_tell", id)];
        const count = slices.find(({ name }) => name === id)?.count ?? 0;
        return { id, description, basis, family, undecidable, broken, cannot_tell, slices: count };
      }),
    );
    const asked = items.filter(({ id }) => valueTest(filter, "rule")([id]));
    const failuresUnder = (undated: typeof filter) =>
      countFindings(db, selectFindings(db, undated)).filter(({ result }) => result !== "holds");
    return {
      ...pageOfArray(asked, filter),
      undated: leftOut(filter, (undated) => totalOf(failuresUnder(undated))),
    };
  },
});
