import { describe, expect, test } from "vitest";
import { SLICE } from "../support/complete-slice";
import { observeEdited, resultsAfter } from "../support/observe-slice";
import { adding, removing } from "./cases/edits";

describe("none in place of what a rule asks for", () => {
  const onlyTheRun = { ...adding("loop_run"), ...removing("orchestration", "audit") };
  const unbounded = { ...onlyTheRun, "loop_run.budget": { token_budget: "none" } };
  const autonomous = { "maker.autonomy_level": "autonomous_within_bounds" };
  const eligible = { ...adding("work_record"), "work_record.comparison.eligible": true };

  test.each([
    ["orchestration.rerun_logic.stop_condition", "rerun-bounded", {}],
    ["orchestration.rerun_logic.max_iterations", "rerun-bounded", {}],
    ["orchestration.rerun_logic.max_iterations", "skill-controls-declared", {}],
    ["orchestration.budget.max_tokens", "orchestration-budget-set", {}],
    ["audit.cost.iterations", "skill-evidence-present", {}],
    ["loop_run.stop_condition", "loop-preconditions", onlyTheRun],
    ["loop_run.objective_gate", "loop-preconditions", onlyTheRun],
    ["loop_run.max_iterations", "loop-preconditions", unbounded],
    ["maker.blocked_actions.0", "autonomy-is-bounded", autonomous],
    ["routing.selected_tools.0.purpose", "routing-reason-visible", {}],
    ["declaration.incompatible_patterns.0.rationale", "incompatibility-has-rationale", {}],
    ["declaration.compatible_patterns.0.required_controls", "compatibility-names-control", {}],
    ["skill_execution.skill.source_ref", "skill-record-has-source", adding("skill_execution")],
    ["work_record.human_collaboration.source_ref", "closure-is-not-acceptance", eligible],
    ["work_record.task.comparison_group", "five-in-one-group", eligible],
    ["visual_state.source_refs", "explicit-beats-inferred", adding("visual_state")],
  ])("under %s it breaks %s", async (field, rule, given) => {
    // The loop state is the slice's own, so that it does not depend on the audit.
    const state = { "state.task_id": SLICE };
    expect(await resultsAfter(rule, state, given, { [field]: "none" })).toEqual(["broken"]);
  });

  test("unlimited is no limit", async () => {
    const edit = { "orchestration.budget.max_runtime": "unlimited" };
    expect(await resultsAfter("orchestration-budget-set", edit)).toEqual(["broken"]);
  });

  test("n/a is no score", async () => {
    const work = { ...adding("work_record"), "work_record.work.value_score": "N/A" };
    expect(await resultsAfter("comparison-needs-activation", work)).toEqual([]);
  });

  test("a contract that says n/a of reruns has none to bound", async () => {
    const contract = {
      "orchestration.pattern": "classify_and_act",
      "orchestration.stages.0.pattern": "single_agent",
      "orchestration.rerun_logic": { stop_condition: "n/a" },
    };
    expect(await resultsAfter("rerun-bounded", contract)).toEqual([]);
  });
});

describe("a list that is marked unavailable", () => {
  test.each([
    ["maker.allowed_tools", "tool-within-contract"],
    ["maker.allowed_tools.1.name", "tool-within-contract"],
    ["maker.blocked_actions", "tool-within-contract"],
    ["maker.blocked_actions.0", "tool-within-contract"],
    ["checker.allowed_skills", "skill-within-contract"],
    ["checker.blocked_skills", "skill-within-contract"],
    ["declaration.compatible_patterns.0.required_controls.0", "skill-controls-declared"],
    ["declaration.required_evidence_by_pattern.loop_until_done.evidence", "skill-evidence-present"],
    ["state.completed", "completion-has-evidence"],
    ["state.escalated", "escalation-has-owner"],
    ["state.unresolved_risks", "open-risk-recorded"],
    ["declaration.compatible_patterns", "compatibility-names-control"],
    ["declaration.incompatible_patterns", "incompatibility-has-rationale"],
  ])("%s leaves %s open", async (field, rule) => {
    expect(await resultsAfter(rule, { [field]: "unavailable" })).toEqual(["cannot_tell"]);
  });

  test("an action whose reference is unavailable may back an audit's tool", async () => {
    const edit = { "audit.governance_record_refs.1": "unavailable" };
    expect(await resultsAfter("audit-resolves-to-actions", edit)).not.toContain("broken");
  });
});

describe.each([undefined, "unavailable"])("an action whose tool_name is %s", (name) => {
  const unnamed = { "send.tool_name": name };

  test.each(["tool-within-contract", "routing-matches-run", "audit-resolves-to-actions"])(
    "leaves %s open",
    async (rule) => {
      expect(await resultsAfter(rule, unnamed)).toEqual(["cannot_tell"]);
    },
  );

  test.each([
    ["no-unsafe-auto-retry", { "send.retries_used": 1 }],
    ["budget-is-hard", { "read.stop_reason": "budget_exceeded" }],
    ["autonomy-limits-actions", { "send.decision_authority": "harness" }],
    [
      "approval-names-approver",
      { "actionAudit.tool_name": name, "actionAudit.policy_verdict": "require_approval" },
    ],
  ])("is called an unnamed tool by %s", async (rule, edit) => {
    const observatory = await observeEdited(unnamed, edit);
    expect(observatory.items(`findings?rule=${rule}`)).toMatchObject([
      { message: expect.stringContaining("an unnamed tool") },
    ]);
  });
});

test("a selection that names no slice is not that of another slice", async () => {
  expect(await resultsAfter("audit-matches-selection", removing("selection.task_id"))).toEqual([]);
});

test.each(["not_requested", "unavailable"])(
  "a required review that is %s may block closure",
  async (status) => {
    const snapshot = { ...adding("visual_state"), "visual_state.human_review.status": status };
    expect(await resultsAfter("open-block-prevents-closed", snapshot)).toEqual(["cannot_tell"]);
  },
);
