import type { Result } from "@/lib/model/vocabulary";
import type { Database } from "@/lib/store/database";
import { partsOfFindingsTag } from "@/lib/store/tags";
import { valueTest } from "../core/filters";
import { rollUps } from "../core/roll-ups";
import { Tagged } from "../core/tagged";
import type { FindingSelection } from "./selection";

interface FindingCount {
  rule: string;
  result: Result;
  count: number;
}

/** Gives a function that counts the selected findings, of one rule or of all. */
export function findingCounter(db: Database, selection: FindingSelection) {
  const isAsked = valueTest(selection.filter, "rule");
  const counts = [...ofSlices(db, selection), ...ofNoSlice(db, selection)].filter(({ rule }) =>
    isAsked([rule]),
  );
  return (result: Result, rule?: string): number =>
    counts
      .filter((each) => each.result === result && each.rule === (rule ?? each.rule))
      .reduce((sum, { count }) => sum + count, 0);
}

function ofSlices(db: Database, selection: FindingSelection): FindingCount[] {
  const tags = new Tagged(db, "slice").countsIn(selection.slices, "findings");
  return tags.map(({ name, count: slices }) => {
    const { rule, result, count } = partsOfFindingsTag(name);
    return { rule, result, count: count * slices };
  });
}

function ofNoSlice(db: Database, { inNoSlice }: FindingSelection): FindingCount[] {
  const { condition, parameters } = inNoSlice;
  const sql = `SELECT f.rule, f.result, count(*) AS count FROM findings f INDEXED BY findings_in_no_slice
    WHERE f.owner <= 0 AND ${condition} GROUP BY f.rule, f.result`;
  return rollUps(db).counts.remember({ sql, parameters }, () =>
    db.all<FindingCount>(sql, parameters),
  );
}
