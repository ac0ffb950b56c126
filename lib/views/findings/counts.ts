import type { Result } from "@/lib/model/vocabulary";
import type { Database } from "@/lib/store/database";
import { partsOfFindingsTag } from "@/lib/store/tags";
import { valueTest } from "../core/filters";
import { rollUps } from "../core/roll-ups";
import { Tagged } from "../core/tagged";
import type { FindingSelection } from "./selection";

export type OwnerScope = "slice" | "lone";

export interface FindingCount {
  rule: string;
  result: Result;
  count: number;
  /** The tag of those that have them. Unlinked actions have none. */
  owners?: { scope: OwnerScope; tag: string };
}

/** How many findings are selected, in groups of one rule and result. */
export function countFindings(db: Database, selection: FindingSelection): FindingCount[] {
  const isAsked = valueTest(selection.filter, "rule");
  return [
    ...byTag(db, selection, "slice"),
    ...byTag(db, selection, "lone"),
    ...ofUnlinked(db, selection),
  ].filter(({ rule }) => isAsked([rule]));
}

export function totalOf(counts: FindingCount[]): number {
  return counts.reduce((sum, { count }) => sum + count, 0);
}

function byTag(db: Database, selection: FindingSelection, scope: OwnerScope): FindingCount[] {
  const tags = new Tagged(db, scope).countsIn(selection[scope], "findings");
  return tags.map(({ name: tag, count: having }) => {
    const { rule, result, count } = partsOfFindingsTag(tag);
    return { rule, result, count: count * having, owners: { scope, tag } };
  });
}

function ofUnlinked(db: Database, { unlinked }: FindingSelection): FindingCount[] {
  const { condition, parameters } = unlinked;
  const sql = `SELECT f.rule, f.result, count(*) AS count FROM findings f
    WHERE f.owner = 0 AND ${condition} GROUP BY f.rule, f.result`;
  return rollUps(db).counts.remember({ sql, parameters }, () =>
    db.all<FindingCount>(sql, parameters),
  );
}
