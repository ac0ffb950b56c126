import { z } from "zod";
import { type Result, RESULTS } from "@/lib/model/vocabulary";
import type { Database } from "@/lib/store/database";
import { listFilter } from "../core/filters";
import { listFrom, listOf, pageOf } from "../core/list";
import { leftOut } from "../core/period";
import { defineView } from "../core/view";
import { findingCounter } from "./counts";
import { FINDING_COLUMNS, findingItem, findingOf, type FindingRow } from "./item";
import { findingFilter, type FindingSelection, findingsIn, selectFindings } from "./selection";

const filter = listFilter.extend({
  ...findingFilter.shape,
  result: z.enum(RESULTS).optional().describe("`holds` lists the checks that held for each slice."),
});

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
    const selection = selectFindings(db, filter);
    const total = count(db, selection, filter.result);
    const { from, parameters } = findingsIn(selection);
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
      undated: leftOut(filter, (undated) => count(db, selectFindings(db, undated), filter.result)),
    };
  },
});

function count(db: Database, selection: FindingSelection, result?: Result): number {
  const countOf = findingCounter(db, selection);
  return result ? countOf(result) : countOf("broken") + countOf("cannot_tell");
}
