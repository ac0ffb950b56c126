import type { Slice } from "@/lib/model/slice";
import { unnamedSkillUses, type Use } from "@/lib/model/uses";
import { cannotTell, type Outcome } from "../rule";
import { some } from "./wording";

/**
 * Checks what ran. Several records of the same name with the same result are one outcome,
 * unless it is a fault and names another agent. `reported` has each one's answer and its sentence.
 */
export function checkEachName<Each extends Use>(
  uses: Each[],
  check: (use: Each) => Outcome,
  reported = new Set<string>(),
): Outcome[] {
  const asked = new Set<string>();
  return uses.flatMap((use) => {
    const question = `${use.name}\n${use.agent ?? ""}`;
    if (!use.ran || asked.has(question)) return [];
    asked.add(question);
    const outcome = check(use);
    const answer = `${use.name}\n${outcome.result}`;
    const mayNameAgent = outcome.result !== "holds" && use.agent !== undefined;
    if (reported.has(mayNameAgent ? outcome.message : answer)) return [];
    reported.add(answer).add(outcome.message);
    return outcome;
  });
}

/** As `checkEachName`, but outcomes keep their actions, so that a finding can count them. */
export function checkEachCall(uses: Use[], check: (use: Use) => Outcome): Outcome[] {
  const reported = new Set<string>();
  const allowed = new Set<string>();
  const calls = uses.flatMap((use) => {
    const question = `${use.name}\n${use.agent}\n${use.actions?.actionType}`;
    if (!use.ran || !use.actions || allowed.has(question)) return [];
    const outcome = check(use);
    if (outcome.result === "holds") allowed.add(question);
    reported.add(`${use.name}\n${outcome.result}`).add(outcome.message);
    return { actions: use.actions, ...outcome };
  });
  const listed = uses.filter((use) => !use.actions);
  return [...calls, ...checkEachName(listed, check, reported)];
}

/** A call that names no tool may be of one that is not allowed, so it keeps a rule from holding. */
export function unnamedCalls(slice: Slice): Outcome[] {
  const message = "An action ran, and its record names no tool. The name is needed to judge it.";
  return slice.actions
    .filter(({ ran, tool }) => ran && tool === undefined)
    .map((actions) => ({ actions, ...cannotTell(message, actions.cite("tool")) }));
}

/** Likewise for a skill that a log gives only a placeholder for. */
export function unnamedSkills(slice: Slice): Outcome[] {
  const sources = some(unnamedSkillUses(slice)).map(({ source }) => source);
  const message = "A skill ran, and its log hides the name. The name is needed to judge it.";
  return sources.length > 0 ? [cannotTell(message, sources)] : [];
}
