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
  const counts = [
    ...countsByTag(db, selection, "slice"),
    ...countsByTag(db, selection, "lone"),
    ...ofUnlinked(db, selection),
  ];
  return (result: Result, rule?: string): number =>
    counts
      .filter((each) => each.result === result && each.rule === (rule ?? each.rule))
      .reduce((sum, { count }) => sum + count, 0);
}

/** The selected findings of slices or lone records, under each tag of their owners. */
export function countsByTag(db: Database, selection: FindingSelection, scope: "slice" | "lone") {
  const tags = new Tagged(db, scope).countsIn(selection[scope], "findings");
  const counts = tags.map(({ name, count: owners }) => {
    const { rule, result, count } = partsOfFindingsTag(name);
    return { tag: name, rule, result, count: count * owners };
  });
  return ofAskedRules(counts, selection);
}

function ofUnlinked(db: Database, selection: FindingSelection): FindingCount[] {
  const { condition, parameters } = selection.unlinked;
  const sql = `SELECT f.rule, f.result, count(*) AS count FROM findings f
    WHERE f.owner = 0 AND ${condition} GROUP BY f.rule, f.result`;
  const count = () => db.all<FindingCount>(sql, parameters);
  return ofAskedRules(rollUps(db).counts.remember({ sql, parameters }, count), selection);
}

function ofAskedRules<Count extends FindingCount>(counts: Count[], { filter }: FindingSelection) {
  const isAsked = valueTest(filter, "rule");
  return counts.filter(({ rule }) => isAsked([rule]));
}
