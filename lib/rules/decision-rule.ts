import type { Cell } from "@/lib/model/cell";
import type { Kind } from "@/lib/model/kinds";
import type { StoredRecord, Surroundings } from "@/lib/model/record";
import { titleOf } from "./builders/wording";
import { type Outcome, type Outcomes, outcomesIn, type Rule, type RuleFamily } from "./rule";

/** All that these rules ask of the other records. A read-only view can answer it too. */
export type Project = Pick<Surroundings, "find" | "findAnchored">;

export type Decide = (root: Cell, record: StoredRecord, project: Project) => Outcomes;

/** A rule about a route, an admission or an evaluation. A page shows its result by the record. */
export interface DecisionRule extends Rule {
  outcomesFor(record: StoredRecord, project: Project): Outcome[];
}

export interface DecisionFamily extends RuleFamily {
  rules: DecisionRule[];
}

/** Makes rules for records of some kinds. A finding stands alone, so it opens with their title. */
export function rulesFor(kinds: readonly Kind[], title = titleOf) {
  return (id: string, description: string, decide: Decide): DecisionRule => {
    const outcomesFor = (record: StoredRecord, project: Project) =>
      kinds.includes(record.kind) ? outcomesIn(decide(record.root, record, project)) : [];
    const check: Decide = (_root, record, project) =>
      outcomesFor(record, project).map((outcome) => ({
        ...outcome,
        message: `${title(record)}: ${outcome.message}`,
      }));
    return { id, description, basis: "contract", records: { kinds, check }, outcomesFor };
  };
}
