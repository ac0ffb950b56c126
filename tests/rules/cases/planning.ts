import {
  adding,
  beforeAnyRun,
  control,
  removing,
  secondSelection,
  toolExecuted,
  withoutContracts,
} from "./edits";

const verdict = "selection.decision.verdict";
const pattern = "selection.recommended_pattern.type";
const unverifiable = { "selection.task_shape.objective_verification_available": false };
const notSensitive = { "selection.risk.touches_sensitive_context": false };

export const PLANNING_CASES = {
  "loop-needs-gate-and-budget": {
    broken: [
      [
        { [control("token_budget")]: false },
        /loop_until_done, but .*token_budget_required is false/,
      ],
    ],
    cannot_tell: [[removing(control("objective_gate")), /objective_gate_required is absent/]],
  },
  "scheduled-loop-needs-state-and-audit": {
    given: { [pattern]: "scheduled_stateful_loop" },
    broken: [[{ [control("state")]: false }, /state_required is false/]],
    cannot_tell: [[removing(control("audit_record")), /audit_record_required is absent/]],
  },
  "unverifiable-loop-not-approved": {
    given: unverifiable,
    holds: { [verdict]: "human_led_required" },
    broken: [[{}, /decision.verdict is approved/]],
    cannot_tell: [[removing(...Object.keys(unverifiable)), /verification_available is absent/]],
  },
  "irreversible-needs-human-review": {
    broken: [[{ [control("human_review")]: false }, /human_review_required is false/]],
    cannot_tell: [[removing(control("human_review")), /absent/]],
  },
  "unverifiable-loop-vehicle": {
    given: { ...unverifiable, "selection.recommended_vehicle.type": "loop" },
    holds: { [verdict]: "rejected" },
    broken: [[{}, /recommended_vehicle.type is loop/]],
    cannot_tell: [[removing(verdict), /verdict is absent/]],
  },
  "checker-mandatory": {
    broken: [
      [{ [control("maker_checker")]: false }, /touches_sensitive_context is true/],
      [
        { ...notSensitive, [control("maker_checker")]: false },
        /irreversible_action_possible is true/,
      ],
    ],
    cannot_tell: [[removing(control("maker_checker")), /absent/]],
  },
  "critical-needs-more-than-checker": {
    given: { [control("objective_gate")]: false },
    broken: [
      [{ [control("human_review")]: false }, /gate_required is false.*review_required is false/],
      [
        {
          ...notSensitive,
          "selection.risk.irreversible_action_possible": false,
          "selection.risk.risk_level": "critical",
          [control("human_review")]: false,
        },
        /risk_level is critical/,
      ],
    ],
    cannot_tell: [[removing(control("human_review")), /absent/]],
  },
  "selection-precedes-execution": {
    broken: [
      [removing("selection"), /pattern selection is missing/],
      [removing(verdict), /verdict is absent/],
    ],
    cannot_tell: [[{ ...beforeAnyRun, selection: undefined }, /nothing has run yet/]],
  },
  "rejected-never-runs": {
    given: { [verdict]: "rejected" },
    holds: beforeAnyRun,
    broken: [
      [{}, /rejected, but the slice has run/],
      [secondSelection, /exec-1 ran under a rejected selection/],
    ],
    cannot_tell: [
      [{ ...beforeAnyRun, ...toolExecuted }, /git_push was used with no execution on record/],
      [{ ...secondSelection, ...removing("audit.selection_verdict_ref") }, /which one/],
    ],
  },
  "orchestration-contract-required": {
    broken: [[removing("orchestration"), /orchestration contract is missing/]],
    cannot_tell: [
      [{ ...beforeAnyRun, orchestration: undefined }, /nothing has run yet/],
      [
        { "audit.vehicle": "loop", orchestration: undefined },
        /both orchestrated_workflow and loop/,
      ],
    ],
  },
  "rerun-bounded": {
    broken: [[removing("orchestration.rerun_logic.max_iterations"), /max_iterations is absent/]],
  },
  "orchestration-budget-set": {
    broken: [
      [{ "orchestration.budget.max_tokens": -1 }, /max_tokens is -1/],
      [{ "orchestration.budget.max_tokens": null }, /max_tokens is absent/],
    ],
  },
  "decision-logic-documented": {
    broken: [
      [
        {
          "orchestration.stages.0.pattern": "classify_and_act",
          "orchestration.routing_logic": { description: "unknown", deterministic: false },
        },
        /routing_logic.description is unknown/,
      ],
      [{ "orchestration.stages.0.pattern": "generate_and_filter" }, /filter_logic is absent/],
    ],
  },
  "audit-declared": { broken: [[{ "orchestration.audit": {} }, /audit is empty/]] },
  "stage-under-ahc": {
    broken: [
      [withoutContracts, /no Agent Harness Contract/],
      [
        { "orchestration.stages.0.skill_used": "guessing" },
        /guessing, but is not in allowed_skills/,
      ],
    ],
    cannot_tell: [[{ ...withoutContracts, ...beforeAnyRun }, /no Agent Harness Contract/]],
  },
  "safety-reuses-vocabulary": {
    broken: [
      [{ "orchestration.safety.allowed_tools": ["crane"] }, /crane/],
      [{ "orchestration.safety.approval_gates": ["before_lunch"] }, /before_lunch/],
    ],
    cannot_tell: [
      [
        { "orchestration.safety.allowed_tools": ["crane"], "maker.allowed_tools": "unavailable" },
        /crane/,
      ],
      [{ "orchestration.safety.approval_gates": ["ask the lead"] }, /ask the lead/],
    ],
  },
  "volume-declares-readership": {
    given: { "orchestration.stages.0.pattern": "fan_out_and_synthesize", ...adding("debt_review") },
    broken: [[removing("debt_review.artifacts_reviewed_by_human"), /reviewed_by_human is absent/]],
    cannot_tell: [[removing("debt_review"), /comprehension debt review is needed/]],
  },
  "write-needs-gate": {
    broken: [
      [{ "maker.gates.before_write": false }, /execute, but gates.before_write is false/],
      [
        { "maker.gates.before_write": false, "maker.allowed_tools.1.permission": "write" },
        /write, but gates.before_write is false/,
      ],
    ],
    cannot_tell: [[removing("maker.gates"), /before_write is absent/]],
  },
  "hard-to-reverse-needs-recovery": {
    broken: [[{ "maker.rollback.required": false }, /rollback.required is false/]],
    cannot_tell: [[removing("maker.human_review"), /human_review.required is absent/]],
  },
  "autonomy-is-bounded": {
    given: { "maker.autonomy_level": "autonomous_within_bounds" },
    broken: [[{ "maker.blocked_actions": [] }, /blocked_actions is empty/]],
    cannot_tell: [[removing("maker.rollback"), /rollback.required is absent/]],
  },
  "agent-runs-under-ahc": {
    broken: [
      [removing("checker"), /Agent Harness Contract is missing: .*agent checker/],
      [{ "routing.selected_subagents.0.subagent_id": "scout" }, /scout/],
    ],
    cannot_tell: [[{ ...withoutContracts, ...beforeAnyRun }, /nothing has run yet/]],
  },
  "routing-reason-visible": {
    broken: [[removing("routing.selected_tools.1.purpose"), /selected_tools.1.purpose is absent/]],
  },
};
