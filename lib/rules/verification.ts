import { agentMentions } from "@/lib/model/agents";
import type { Cell } from "@/lib/model/cell";
import { checkerGates, gateKindsOf } from "@/lib/model/gate";
import { isGateResult, isHidden, isUnclear } from "@/lib/model/gate-result";
import { inWords } from "@/lib/model/in-words";
import { isCheckingRole, isMakingRole } from "@/lib/model/roles";
import type { Slice } from "@/lib/model/slice";
import { recordsOf, selected } from "@/lib/model/slice-records";
import { all, any, type Condition, named, says } from "./builders/conditions";
import { evidenceOutcome } from "./builders/evidence";
import { implies } from "./builders/implications";
import { some, stated } from "./builders/wording";
import { broken, cannotTell, holds, type Outcomes, type RuleFamily } from "./rule";

const GATES = ["objective_gate_required", "maker_checker_required", "human_review_required"];

function isRequired(slice: Slice, control: string) {
  return any(selected(slice, `required_controls.${control}`).map((cell) => says(cell, true)));
}

function gateIsObjective(slice: Slice): Outcomes {
  const demand = isRequired(slice, "objective_gate_required");
  if (!demand.met) return undefined;
  const calls = demand.facts.map(({ cell }) => cell);
  return recordsOf(slice, "execution_audit").map(({ root }) => {
    const kinds = gateKindsOf(root);
    const type = root.at("gate.gate_type");
    const facts = `An objective gate is required, and ${stated(type)}`;
    if (kinds.includes("self")) return broken(`${facts}: the maker's own word.`, type, calls);
    if (kinds.includes("objective")) return holds(`${facts}.`, type, calls);
    return cannotTell(`${facts}, which does not name a machine check or a rubric.`, type, calls);
  });
}

function hasResult(cell: Cell): Condition {
  const met = isUnclear(cell) ? undefined : isGateResult(cell);
  return {
    met,
    facts: [{ cell, wanted: met ? undefined : () => "the result of a gate that ran" }],
  };
}

function gateLeftEvidence(slice: Slice): Outcomes {
  const demand = any(GATES.map((control) => isRequired(slice, control)));
  if (!demand.met) return undefined;
  const inAudits = recordsOf(slice, "execution_audit").flatMap(({ root }) => {
    const traces = all(hasResult(root.at("gate.gate_result")), named(root.at("evidence_refs")));
    return implies(demand, traces) ?? [];
  });
  return inAudits.length > 0 ? inAudits : evidenceOutcome(slice, "gate");
}

function checkerGatesWithoutResult(slice: Slice): Cell[] {
  return checkerGates(slice)
    .map((gate) => gate.at("gate_result"))
    .filter((result) => !isGateResult(result));
}

function checkerIsSeparate(slice: Slice): Outcomes {
  const { state, sources } = slice.projection.evidence.checker;
  const verdict = evidenceOutcome(slice, "checker");
  if (!verdict) return undefined;

  const mentions = agentMentions(slice);
  const making = mentions.filter(({ role }) => isMakingRole(role));
  const checking = mentions.filter(({ role }) => isCheckingRole(role));
  const makers = new Set(making.map(({ name }) => name));
  const separate = checking.filter(({ name }) => !makers.has(name));
  if (checking.length > 0 && separate.length === 0) {
    const names = inWords(checking.map(({ name }) => name));
    const cites = [...some(checking), ...some(making)].map(({ source }) => source);
    const same = broken(`${names} is named as both maker and checker.`, cites);
    return state === "present" ? same : [same, verdict];
  }
  if (state !== "present") return verdict;
  const blanks = checkerGatesWithoutResult(slice);
  if (blanks.length === sources.length) {
    const isSure = slice.projection.evidence.checker.required_by && !blanks.some(isHidden);
    const outcome = isSure ? broken : cannotTell;
    return outcome("The audit's gate is a checker's, and gives no result.", blanks, sources);
  }
  if (separate.length === 0) {
    return cannotTell(
      "A checker's verdict is on record, but no agent has a checking role.",
      sources,
    );
  }
  const names = inWords(separate.map(({ name }) => name));
  const cites = some(separate).map(({ source }) => source);
  return holds(`${names} checked the work and is not named as its maker.`, sources, cites);
}

export const verificationRules: RuleFamily = {
  title: "Gates, checkers and reviews",
  rules: [
    {
      id: "gate-is-not-self-assessment",
      description:
        "A required objective gate is a machine check or a rubric, not the maker's word.",
      basis: "contract",
      slice: gateIsObjective,
    },
    {
      id: "gate-leaves-evidence",
      description: "A required gate, check or review leaves a result and an evidence reference.",
      basis: "contract",
      slice: gateLeftEvidence,
    },
    {
      id: "maker-is-not-checker",
      description: "A required check has a recorded verdict, from an agent other than the maker.",
      basis: "contract",
      slice: checkerIsSeparate,
    },
    {
      id: "required-review-recorded",
      description: "A required human review has a record. A merge or a green build is not one.",
      basis: "observatory",
      slice: (slice) => evidenceOutcome(slice, "human_review"),
    },
  ],
};
