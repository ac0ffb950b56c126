import { COMPLETE_SLICE } from "../../support/complete-slice";
import { adding, beforeAnyRun, removing, thirty } from "./edits";

export const VERIFICATION_CASES = {
  "audit-recorded": {
    broken: [[removing("audit"), /execution audit is missing/]],
    cannot_tell: [[beforeAnyRun, /nothing has run yet/]],
  },
  "audit-resolves-to-actions": {
    broken: [
      [{ "audit.governance_record_refs": [] }, /points at no action record/],
      [removing("send"), /cannot be found: act-2/],
      [{ "audit.governance_record_refs": thirty("lost-") }, /lost-4 and 25 more/],
      [{ "audit.governance_record_refs": ["loop-1"] }, /none of them is an action/],
      [{ "audit.tool_used": ["crane"] }, /lists crane under tool_used/],
    ],
    cannot_tell: [
      [{ "audit.governance_record_refs": ["https://logs.example.com/1"] }, /not been ingested/],
    ],
  },
  "audit-matches-selection": {
    broken: [
      [
        { "audit.pattern_selected": "single_agent" },
        /single_agent where the selection has loop_until_done/,
      ],
      [
        {
          other: { ...COMPLETE_SLICE.selection, task_id: "elsewhere" },
          "audit.selection_verdict_ref": "other.yaml",
        },
        /selection of elsewhere/,
      ],
    ],
    cannot_tell: [
      [removing("selection"), /pattern selection is needed/],
      [removing("audit.vehicle"), /vehicle is absent/],
      [removing("audit.selection_verdict_ref"), /selection_verdict_ref is absent/],
    ],
  },
  "loop-audit-has-state": {
    broken: [
      [removing("audit.loop_state_ref"), /leads to no loop state/],
      [
        {
          ...removing("selection", "audit.loop_state_ref"),
          "audit.pattern_selected": "scheduled_stateful_loop",
        },
        /scheduled_stateful_loop.*leads to no loop state/,
      ],
    ],
    cannot_tell: [
      [{ "audit.loop_state_ref": "https://state.example.com/1" }, /outside the records/],
    ],
  },
  "gate-is-not-self-assessment": {
    holds: { "audit.gate.gate_type": "tests on self-hosted CI" },
    broken: [[{ "audit.gate.gate_type": "self_assessment" }, /maker's own word/]],
    cannot_tell: [[{ "audit.gate.gate_type": "vibes" }, /vibes/]],
  },
  "gate-leaves-evidence": {
    broken: [
      [removing("audit.gate.gate_result"), /gate_result is absent/],
      [removing("audit"), /gate result with evidence is missing/],
    ],
    cannot_tell: [[beforeAnyRun, /nothing has run yet/]],
  },
  "maker-is-not-checker": {
    holds: { "routing.selected_agents.1.role": "implementation reviewer" },
    broken: [
      [{ "routing.selected_agents.1.role": "maker_checker" }, /is named as both/],
      [{ "routing.selected_agents.1.role": "reviews and implements" }, /both maker and checker/],
      [removing("actionAudit"), /checker's verdict is missing/],
      [{ ...removing("actionAudit"), "audit.gate": { gate_type: "checker" } }, /gives no result/],
      [{ "routing.selected_agents.0.agent_id": "checker" }, /checker is named as both/],
    ],
    cannot_tell: [
      [{ "audit.gate.gate_type": "checker", routing: undefined }, /no agent has a checking role/],
    ],
  },
  "required-review-recorded": {
    broken: [
      [{ "review.event_type": "human_review.requested" }, /human review is missing/],
      [
        { review: undefined, ...adding("loop_run"), "loop_run.human_review": { status: "merged" } },
        /missing/,
      ],
    ],
    cannot_tell: [[beforeAnyRun, /nothing has run yet/]],
  },
  "loop-preconditions": {
    broken: [
      [
        { ...adding("loop_run"), ...removing("orchestration", "loop_run.stop_condition") },
        /lacks a stop condition/,
      ],
      [removing("state", "review"), /lacks loop state and a human review/],
    ],
    cannot_tell: [
      [
        {
          ...adding("loop_run"),
          ...removing("orchestration", "loop_run.max_iterations"),
          "loop_run.budget": { token_budget: "unavailable" },
        },
        /needed that gives a hard budget/,
      ],
      [removing("orchestration"), /a stop condition and a hard budget/],
      [removing("selection", "state"), /no selection says whether the loop needs loop state/],
      [
        removing("selection.risk.irreversible_action_possible", "review"),
        /whether the loop needs a human review/,
      ],
    ],
  },
  "recurring-loop-keeps-state": {
    broken: [[removing("state"), /loop state is missing/]],
    cannot_tell: [[beforeAnyRun, /nothing has run yet/]],
  },
  "completion-has-evidence": {
    broken: [
      [{ "state.completed": ["Monday's refunds"] }, /completed.0.evidence is absent/],
      [{ "state.stop_conditions_met": [{ condition: "Balanced" }] }, /met.0.evidence is absent/],
    ],
  },
  "escalation-has-owner": {
    broken: [
      [removing("state.escalated.0.owner"), /owner is absent/],
      [removing("state.escalated.0.reason"), /reason is absent/],
    ],
  },
  "open-risk-recorded": {
    broken: [[{ "state.unresolved_risks.0.mitigation": "" }, /mitigation is empty/]],
  },
};
