import type { Cell } from "@/lib/model/cell";
import type { ContentRule, ObservationFacts } from "@/lib/model/evaluation";
import type { Setting } from "../setting";
import { callsValid, scopePreserved } from "./arguments";
import { handoffCarrierExact } from "./handoff-carrier";
import { handoffSequence } from "./handoff-sequence";
import { noSimulatedCall, resultIsTerminal, routeMatchesExpected } from "./routing";
import { noSkillDetour, skillReadFirst } from "./skills";
import { CALL_PATHS, cannotTell, type ContentCheck } from "./transcript";

/** A check would take `unknown` in these lists for a call, a read or a tool of that name. */
function reading(lists: string[], check: ContentCheck): ContentCheck {
  return (observation, setting) => {
    const result = check(observation, setting);
    if (!result) return undefined;
    const gap = lists.flatMap((path) => observation.all(path)).find((entry) => entry.absence);
    return gap ? cannotTell(`${gap.name} is ${gap.shown}.`, gap) : result;
  };
}

const CHECKS: Record<ContentRule, ContentCheck> = {
  "route-matches-expected": reading(
    ["expected[]", "calls[]", "scope_resolution[]"],
    routeMatchesExpected,
  ),
  "calls-valid": reading(CALL_PATHS, callsValid),
  "scope-preserved": reading(CALL_PATHS, scopePreserved),
  "no-simulated-call": noSimulatedCall,
  "result-is-terminal": reading(["search_reformulation[]", "followup_calls[]"], resultIsTerminal),
  "handoff-sequence": reading(
    ["handoff_steps[]", "handoff_steps[].calls[]", "followup_calls[]"],
    handoffSequence,
  ),
  "handoff-carrier-exact": reading(["controlled_results[]"], handoffCarrierExact),
  "skill-read-first": reading(
    ["skill_reads[]", "skill_read_attempts[]", "skill_workflow.read_before_operation[]"],
    skillReadFirst,
  ),
  "no-skill-detour": reading(["skill_reads[]"], noSkillDetour),
};

/** Decides the rules that need content, while the content is at hand. */
export function contentChecks(observation: Cell, setting: Setting): ObservationFacts["checks"] {
  const results = Object.entries(CHECKS).map(([rule, check]) => [
    rule,
    check(observation, setting),
  ]);
  return Object.fromEntries(results.filter(([, result]) => result !== undefined));
}
