import { z } from "zod";
import { unique } from "@/lib/model/collections";
import { FAILURES, type Result, RESULTS } from "@/lib/model/vocabulary";
import { FEW, isIn } from "@/lib/store/bitset";
import type { Database } from "@/lib/store/database";
import { listFilter } from "../core/filters";
import { listFrom, listOf, pageOf } from "../core/list";
import { leftOut } from "../core/period";
import { Tagged } from "../core/tagged";
import { defineView } from "../core/view";
import { countFindings, type FindingCount, type OwnerScope, totalOf } from "./counts";
import { FINDING_COLUMNS, findingItem, findingOf, type FindingRow } from "./item";
import { findingFilter, type FindingSelection, selectFindings } from "./selection";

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

/** Without the plus, SQLite walks from the start of a rule, and not from the cursor. */
const OF_RULES = "+f.rule IN (SELECT value FROM json_each(@rules))";

export const findings = defineView({
  path: "findings",
  summary: "What is broken or cannot be told, by rule and then by slice.",
  filter,
  result: listOf(findingItem),
  query(db, filter) {
    const results: readonly Result[] = filter.result ? [filter.result] : FAILURES;
    const countsOf = (selected: FindingSelection) =>
      countFindings(db, selected).filter(({ result }) => results.includes(result));
    const selection = selectFindings(db, filter);
    const counts = countsOf(selection);
    const total = totalOf(counts);
    const owned = total > FEW ? walked(selection) : lookedUp(db, selection, counts);
    const rules = unique(counts.map(({ rule }) => rule)).sort();
    const query = {
      columns: FINDING_COLUMNS,
      from: [owned.from, WITH_RESULT[filter.result ?? "any"], OF_RULES].join(" AND "),
      keys: ["f.rule", "f.position"],
      range: { least: rules[0] ?? "", greatest: rules.at(-1) ?? "" },
      parameters: {
        ...selection.unlinked.parameters,
        ...owned.parameters,
        rules: JSON.stringify(rules),
      },
    };
    return {
      ...listFrom(pageOf<FindingRow>(db, query, filter), total, findingOf),
      undated: leftOut(filter, (undated) => totalOf(countsOf(selectFindings(db, undated)))),
    };
  },
});

/** All findings in order, each tested for its owner. */
function walked({ slice, lone, unlinked }: FindingSelection) {
  return {
    from: `FROM findings f WHERE CASE
      WHEN f.owner > 0 THEN ${isIn("f.owner", "@slices")}
      WHEN f.owner < 0 THEN ${isIn("-f.owner", "@lone")}
      ELSE ${unlinked.condition} END`,
    parameters: { slices: slice.toMask(), lone: lone.toMask() },
  };
}

/** The findings of just those owners that were counted. */
function lookedUp(db: Database, selection: FindingSelection, counts: FindingCount[]) {
  const idsOf = (scope: OwnerScope) => {
    const tags = counts.flatMap(({ owners }) => (owners?.scope === scope ? owners.tag : []));
    return new Tagged(db, scope).having("findings", tags).and(selection[scope]).ids();
  };
  return {
    from: `FROM findings f INDEXED BY findings_by_owner
      WHERE f.owner IN (SELECT value FROM json_each(@owners))
        AND (f.owner <> 0 OR ${selection.unlinked.condition})`,
    parameters: {
      owners: JSON.stringify([0, ...idsOf("slice"), ...idsOf("lone").map((id) => -id)]),
    },
  };
}
