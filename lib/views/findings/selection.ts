import { z } from "zod";
import { Bitset, isIn } from "@/lib/store/bitset";
import type { Database } from "@/lib/store/database";
import { flag, type Scope } from "../core/filters";
import { overlapsSpan, spanOf } from "../core/period";
import { selectSlices, sliceFilter } from "../slices/selection";

export const findingFilter = sliceFilter.extend({
  linked: flag.optional().describe("Whether the finding belongs to a slice."),
});
export type FindingFilter = Scope & z.infer<typeof findingFilter>;

const OF_FINDINGS = ["rule", "not_rule", "linked"];
const FEW_SLICES = 100;
const NONE = "FALSE";
const IN_SCOPE = `f.project = coalesce(@project, f.project)
  AND ${overlapsSpan("f.first_time", "f.last_time")}`;

/** What a filter selects: the findings of some slices, and some of those that are in no slice. */
export function selectFindings(db: Database, filter: FindingFilter) {
  const asksOfSlices = Object.keys(sliceFilter.shape).some(
    (name) => !OF_FINDINGS.includes(name) && filter[name as keyof FindingFilter] !== undefined,
  );
  const ofAnyRule = { ...filter, rule: undefined, not_rule: undefined };
  return {
    filter,
    slices: filter.linked === false ? new Bitset() : selectSlices(db, ofAnyRule),
    inNoSlice: {
      condition: filter.linked || asksOfSlices ? NONE : IN_SCOPE,
      parameters: { ...spanOf(filter), project: filter.project ?? null },
    },
  };
}
export type FindingSelection = ReturnType<typeof selectFindings>;

/** The SQL for a selection, on `findings f`. */
export function findingsIn({ filter, slices, inNoSlice }: FindingSelection) {
  const conditions = [`iif(f.owner > 0, ${isIn("f.owner")}, ${inNoSlice.condition})`];
  // A few slices have few findings, so their own index beats a walk in order.
  const byOwner = inNoSlice.condition === NONE && slices.size <= FEW_SLICES;
  if (byOwner) conditions.push("f.owner IN (SELECT value FROM json_each(@owners))");
  if (filter.rule) conditions.push("f.rule IN (SELECT value FROM json_each(@rules))");
  if (filter.not_rule) conditions.push("f.rule NOT IN (SELECT value FROM json_each(@barred))");
  const index = byOwner ? "INDEXED BY findings_by_owner" : "";
  return {
    from: `FROM findings f ${index} WHERE ${conditions.join(" AND ")}`,
    parameters: {
      ...inNoSlice.parameters,
      mask: slices.toMask(),
      owners: byOwner ? JSON.stringify(slices.ids()) : null,
      rules: JSON.stringify(filter.rule),
      barred: JSON.stringify(filter.not_rule),
    },
  };
}
