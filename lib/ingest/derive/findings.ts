import { groupBy } from "@/lib/model/collections";
import { findingsTag } from "@/lib/store/tags";
import type { Finding } from "./checks";
import type { Derivation } from "./derivation";

export interface FindingPlace {
  /** A slice's id, a lone record's id negated, or 0 for unlinked actions. */
  owner: number;
  /** Orders the findings of one rule. It must not depend on row numbers. */
  position: string;
}

export function addFindings(derivation: Derivation, place: FindingPlace, findings: Finding[]) {
  const { db, project } = derivation;
  const { owner } = place;
  const perRule = new Map<string, number>();
  const values: unknown[] = [];
  for (const { rule, result, actions, tool = null, message, sources } of findings) {
    const index = perRule.get(rule) ?? 0;
    perRule.set(rule, index + 1);
    const position = `${place.position}\u0001${project}\u0001${index.toString(36).padStart(4, "0")}`;
    const counts = actions ? JSON.stringify(actions) : null;
    values.push(rule, result, position, counts, tool, message, JSON.stringify(sources));
  }
  db.insertMany(
    `INSERT OR FAIL INTO findings (owner, project, rule, result, position, actions, tool, message, sources)
     VALUES (@owner, @project, ?, ?, ?, ?, ?, ?, ?)`,
    values,
    { owner, project },
  );
  tagOwner(derivation, owner, findings, true);
}

export function removeFindings(derivation: Derivation, owner: number): void {
  const sql = "DELETE FROM findings WHERE owner = ? AND project = ? RETURNING rule, result";
  tagOwner(derivation, owner, derivation.db.all<RuleResult>(sql, owner, derivation.project), false);
}

type RuleResult = Pick<Finding, "rule" | "result">;

function tagOwner(derivation: Derivation, owner: number, findings: RuleResult[], has: boolean) {
  if (owner > 0) derivation.sliceTags.put(owner, tagsOf(findings), has);
  if (owner < 0) derivation.loneTags.put(-owner, tagsOf(findings), has);
}

function tagsOf(findings: RuleResult[]) {
  const groups = [...groupBy(findings, ({ rule, result }) => `${rule} ${result}`).values()];
  return {
    findings: groups.map((alike) => findingsTag(alike[0]!.rule, alike[0]!.result, alike.length)),
  };
}
