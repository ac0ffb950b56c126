import type { ActionField, ActionGroup } from "@/lib/model/action";
import type { Cell } from "@/lib/model/cell";
import { inWords } from "@/lib/model/in-words";
import type { Kind } from "@/lib/model/kinds";
import { broken, cannotTell, holds, type Outcome, type Rule } from "../rule";
import { cellOfAction, type Condition, type Fact } from "./conditions";
import { some, stated } from "./wording";

type Heading = Pick<Rule, "id" | "description" | "basis">;

interface Implication<Subject> {
  /** Without it, the rule always applies. */
  when?(subject: Subject): Condition;
  must(subject: Subject): Condition;
}

function factInWords({ cell, wanted }: Fact): string {
  return !wanted && cell.namesSomething ? `${cell.name} is given` : stated(cell);
}

function shortfallInWords(fact: Fact): string {
  return fact.wanted ? `${stated(fact.cell)} (expected ${fact.wanted()})` : stated(fact.cell);
}

/** The outcome of "when this, that must be so", in a sentence made of the deciding values. */
export function implies(when: Condition | undefined, must: Condition): Outcome | undefined {
  if (when?.met === false || must.facts.length === 0) return undefined;
  const premise = when?.facts ?? [];
  const cells = [...some(must.facts), ...some(premise)].map(({ cell }) => cell);
  const isSure = when === undefined || when.met === true;
  if (must.met === true) {
    const facts = [...premise, ...must.facts].map(factInWords);
    return isSure ? holds(`${inWords(facts)}.`, cells) : undefined;
  }

  const given = inWords(premise.map(factInWords));
  const shortfall = inWords(must.facts.map(shortfallInWords));
  if (!isSure) return cannotTell(`${shortfall}. Whether that matters is open: ${given}.`, cells);
  const sentence = given === "" ? `${shortfall}.` : `${given}, but ${shortfall}.`;
  return must.met === false ? broken(sentence, cells) : cannotTell(sentence, cells);
}

function decide<Subject>(rule: Implication<Subject>, subject: Subject): Outcome | undefined {
  const when = rule.when?.(subject);
  return when?.met === false ? undefined : implies(when, rule.must(subject));
}

/** A rule that one record decides by itself. */
export function recordRule(rule: Heading & { kinds: Kind[] } & Implication<Cell>): Rule {
  const { id, description, basis, kinds } = rule;
  return { id, description, basis, records: { kinds, check: (root) => decide(rule, root) } };
}

type FieldOfAction = (field: Exclude<ActionField, "time">) => Cell;

/** A rule that one AHGE action decides by itself. */
export function actionRule(rule: Heading & Implication<FieldOfAction>): Rule {
  const { id, description, basis } = rule;
  const action = (group: ActionGroup) =>
    group.kind === "ahge_action" ? decide(rule, (field) => cellOfAction(group, field)) : undefined;
  return { id, description, basis, action };
}
