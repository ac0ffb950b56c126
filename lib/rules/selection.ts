import type { Cell } from "@/lib/model/cell";
import type { Slice } from "@/lib/model/slice";
import { cellsOf, isRejected, proofOfRun, recordsOf, targetsOf } from "@/lib/model/slice-records";
import { skillUses, toolUses } from "@/lib/model/uses";
import { LOOP_PATTERNS } from "@/lib/model/vocabulary";
import { all, any, is, isNot } from "./builders/conditions";
import { evidenceOutcome } from "./builders/evidence";
import { recordRule } from "./builders/implications";
import { stated, titleOf } from "./builders/wording";
import { broken, cannotTell, holds, type Outcomes, type RuleFamily } from "./rule";

const kinds = ["pattern_selection" as const];

const isLoop = (selection: Cell) => is(selection.at("recommended_pattern.type"), ...LOOP_PATTERNS);
const isUnverifiable = (selection: Cell) =>
  is(selection.at("task_shape.objective_verification_available"), false);
const isIrreversible = (selection: Cell) =>
  is(selection.at("risk.irreversible_action_possible"), true);
const isSensitive = (selection: Cell) => is(selection.at("risk.touches_sensitive_context"), true);
const isTurnedDown = (selection: Cell) =>
  is(selection.at("decision.verdict"), "rejected", "human_led_required");
const requires = (selection: Cell, control: string) =>
  is(selection.at(`required_controls.${control}_required`), true);

function selectionCameFirst(slice: Slice): Outcomes {
  const verdicts = cellsOf(slice, "pattern_selection", "decision.verdict");
  const [first] = verdicts;
  if (!first || verdicts.some((verdict) => verdict.filled)) {
    return evidenceOutcome(slice, "selection");
  }
  const proof = proofOfRun(slice);
  return proof
    ? broken(`The slice has run, but its selection's ${stated(first)}.`, first, proof)
    : cannotTell(`The selection's ${stated(first)}, and nothing has run yet.`, first);
}

/** An event does not make a slice one that has run, yet may tell of work. */
function beforeAnyRun(slice: Slice, rejections: Cell[]): Outcomes {
  const use = [...toolUses(slice), ...skillUses(slice)].find(({ ran }) => ran);
  if (!use) return holds("The selection is rejected, and nothing has run.", rejections);
  const message = `The selection is rejected, and ${use.name} was used with no execution on record.`;
  return cannotTell(message, rejections, use.source);
}

function nothingRanUnderRejection(slice: Slice): Outcomes {
  const selections = recordsOf(slice, "pattern_selection");
  const rejections = selections.filter(isRejected).map(({ root }) => root.at("decision.verdict"));
  if (rejections.length === 0) return undefined;
  const proof = proofOfRun(slice);
  if (!proof) return beforeAnyRun(slice, rejections);
  if (rejections.length === selections.length) {
    return broken("The selection is rejected, but the slice has run.", rejections, proof);
  }

  const executions = [...recordsOf(slice, "execution_audit"), ...recordsOf(slice, "loop_run")];
  const unplaced = "One selection is rejected, and no record says which one the work ran under.";
  if (executions.length === 0) return cannotTell(unplaced, rejections, proof);
  return executions.map((execution) => {
    const own = targetsOf(slice.referencesOf(execution), "pattern_selection");
    const cited = [own.map(({ root }) => root.at("decision.verdict")), [execution.root]].flat();
    if (own.length === 0) return cannotTell(unplaced, rejections, execution.root);
    return own.every(isRejected)
      ? broken(`${titleOf(execution)} ran under a rejected selection.`, cited)
      : holds(`${titleOf(execution)} ran under a selection that is not rejected.`, cited);
  });
}

export const selectionRules: RuleFamily = {
  title: "Pattern selection",
  rules: [
    recordRule({
      id: "loop-needs-gate-and-budget",
      description: "A selection of a loop pattern requires an objective gate and a token budget.",
      basis: "schema",
      kinds,
      when: isLoop,
      must: (it) => all(requires(it, "objective_gate"), requires(it, "token_budget")),
    }),
    recordRule({
      id: "scheduled-loop-needs-state-and-audit",
      description: "A selection of a scheduled loop requires loop state and an audit record.",
      basis: "schema",
      kinds,
      when: (it) => is(it.at("recommended_pattern.type"), "scheduled_stateful_loop"),
      must: (it) => all(requires(it, "state"), requires(it, "audit_record")),
    }),
    recordRule({
      id: "unverifiable-loop-not-approved",
      description: "A loop pattern is not approved for work that cannot be verified objectively.",
      basis: "schema",
      kinds,
      when: (it) => all(isLoop(it), isUnverifiable(it)),
      must: isTurnedDown,
    }),
    recordRule({
      id: "irreversible-needs-human-review",
      description: "Work that may do something irreversible requires a human review.",
      basis: "schema",
      kinds,
      when: isIrreversible,
      must: (it) => requires(it, "human_review"),
    }),
    recordRule({
      id: "unverifiable-loop-vehicle",
      description: "The loop vehicle is not approved for work that cannot be verified objectively.",
      basis: "contract",
      kinds,
      when: isUnverifiable,
      must: (it) => any(isNot(it.at("recommended_vehicle.type"), "loop"), isTurnedDown(it)),
    }),
    recordRule({
      id: "checker-mandatory",
      description: "Sensitive or irreversible work requires a separate checker.",
      basis: "contract",
      kinds,
      when: (it) => any(isSensitive(it), isIrreversible(it)),
      must: (it) => requires(it, "maker_checker"),
    }),
    recordRule({
      id: "critical-needs-more-than-checker",
      description:
        "Critical, sensitive or irreversible work requires an objective gate or a human review.",
      basis: "contract",
      kinds,
      when: (it) =>
        any(is(it.at("risk.risk_level"), "critical"), isSensitive(it), isIrreversible(it)),
      must: (it) => any(requires(it, "objective_gate"), requires(it, "human_review")),
    }),
    {
      id: "selection-precedes-execution",
      description:
        "A slice that has run has a selection with a verdict. Selections carry no time, so the order itself is not checked.",
      basis: "contract",
      slice: selectionCameFirst,
    },
    {
      id: "rejected-never-runs",
      description: "Nothing runs under a rejected selection.",
      basis: "observatory",
      slice: nothingRanUnderRejection,
    },
  ],
};
