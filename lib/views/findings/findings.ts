import { z } from "zod";
import { RESULTS } from "@/lib/model/vocabulary";
import type { Database } from "@/lib/store/database";
import { listFilter } from "../core/filters";
import { listFrom, listOf, pageOf } from "../core/list";
import { leftOut } from "../core/period";
import { defineView } from "../core/view";
import { findingCounter } from "./counts";
import { FINDING_COLUMNS, findingItem, findingOf, type FindingRow } from "./item";
import { findingFilter, findingsIn } from "./selection";

const filter = listFilter.extend({
  ...findingFilter.shape,
  result: z.enum(RESULTS).optional().describe("`holds` lists the checks that held for each slice."),
});
type Filter = z.infer<typeof filter>;

/** Spelt as the partial indexes are, or SQLite would not use them. */
const WITH_RESULT = {
  any: "f.result <> 'holds'",
  broken: "f.result <> 'holds' AND f.result = 'broken'",
  cannot_tell: "f.result <> 'holds' AND f.result = 'cannot_tell'",
  holds: "f.result = 'holds'",
};

export const findings = defineView({
  path: "findings",
  summary: "What is broken or cannot be told, by rule and then by slice.",
  filter,
  result: listOf(findingItem),
  query(db, filter) {
    const total = count(db, filter);
    const { from, parameters } = findingsIn(db, filter);
    // Finding none would take a walk through all of them.
    const wanted = total > 0 ? WITH_RESULT[filter.result ?? "any"] : "FALSE";
    const query = {
      columns: FINDING_COLUMNS,
      from: `${from} AND ${wanted}`,
      keys: ["f.rule", "f.position"],
      parameters,
    };
    return {
      ...listFrom(pageOf<FindingRow>(db, query, filter), total, findingOf),
      undated: leftOut(filter, (undated) => count(db, undated)),
    };
  },
});

function count(db: Database, filter: Filter): number {
  const countOf = findingCounter(db, filter);
  return filter.result ? countOf(filter.result) : countOf("broken") + countOf("cannot_tell");
}
