import { z } from "zod";
import { Bitset } from "@/lib/store/bitset";
import type { Database } from "@/lib/store/database";
import { flag, type Scope } from "../core/filters";
import { overlapsSpan } from "../core/period";
import { CANDIDATES, Tagged } from "../core/tagged";
import { selectSlices, sliceFilter } from "../slices/selection";
import { unlinkedInScope } from "./unlinked";

export const findingFilter = sliceFilter.extend({
  linked: flag.optional().describe("Whether the finding belongs to a slice."),
});
export type FindingFilter = Scope & z.infer<typeof findingFilter>;

const OF_FINDINGS = ["rule", "not_rule", "linked"];
const LONE_IN_SPAN = `SELECT id FROM lone_records WHERE id IN ${CANDIDATES} AND ${overlapsSpan("time")}`;

/** Whose findings a filter selects: slices, lone records, and unlinked actions. */
export function selectFindings(db: Database, filter: FindingFilter) {
  const asksOfSlices = Object.keys(sliceFilter.shape).some(
    (name) => !OF_FINDINGS.includes(name) && filter[name as keyof FindingFilter] !== undefined,
  );
  const inSlicesAlone = filter.linked || asksOfSlices;
  const ofAnyRule = { ...filter, rule: undefined, not_rule: undefined };
  return {
    filter,
    slice: filter.linked === false ? new Bitset() : selectSlices(db, ofAnyRule),
    lone: inSlicesAlone ? new Bitset() : new Tagged(db, "lone").inScope(filter, LONE_IN_SPAN),
    unlinked: inSlicesAlone ? { condition: "FALSE", parameters: {} } : unlinkedInScope(db, filter),
  };
}
export type FindingSelection = ReturnType<typeof selectFindings>;
