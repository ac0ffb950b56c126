import { describe, expect, test } from "vitest";
import { SLICE } from "../support/complete-slice";
import { observeEdited } from "../support/observe-slice";
import { adding, levels, removing } from "./cases/edits";

/** The results of a rule's findings. There are none where it holds. */
async function findings(rule, ...edits) {
  const observatory = await observeEdited(...edits);
  return [...new Set(observatory.items(`findings?rule=${rule}`).map(({ result }) => result))];
}

describe("a gate that did not run", () => {
  const EXPLAINED = [
    "awaiting_review",
    "requested",
    "not run (ci was down)",
    "skipped: flaky",
    "not_evaluated",
    "skipped - ci was down",
    "skipped (see #123)",
    "pending (2 reviewers must pass)",
    "skipped (the build failed)",
  ];
  test.each(["not_run", "Not run", "skipped", "pending", "none", ...EXPLAINED])(
    "%s is no result",
    async (word) => {
      const observatory = await observeEdited({ "audit.gate.gate_result": word });
      expect(observatory.slice(SLICE).evidence.gate.state).toBe("missing");
      const [finding] = observatory.items("findings?rule=gate-leaves-evidence");
      expect(finding.result).toBe("broken");
      expect(finding.message).toContain(`gate_result is ${word.toLowerCase()}`);
    },
  );

  test.each([
    "failed",
    "requested_changes",
    "skipped lint, tests passed",
    "skipped: 2, passed: 40",
  ])("%s is a result", async (result) => {
    expect(await findings("gate-leaves-evidence", { "audit.gate.gate_result": result })).toEqual(
      [],
    );
  });

  test("nor is it a checker's verdict", async () => {
    const gate = { "audit.gate": { gate_type: "checker", gate_result: "skipped" } };
    const observatory = await observeEdited(removing("actionAudit"), gate);
    expect(observatory.slice(SLICE).evidence.checker.state).toBe("missing");
    expect(observatory.items("findings?rule=maker-is-not-checker")).toMatchObject([
      { result: "broken" },
    ]);
  });

  test("nor the result of an iteration", async () => {
    const run = { ...adding("loop_run"), "loop_run.iterations.0.result": "not_run" };
    expect(await findings("gate-leaves-evidence", removing("audit"), run)).toEqual(["broken"]);
  });
});

test.each([
  ["gate", "gate-leaves-evidence", { gate_type: "test", gate_result: "not run" }],
  ["gate", "gate-leaves-evidence", { gate_type: "test", gate_result: { status: "not_run" } }],
  [
    "human_review",
    "required-review-recorded",
    { gate_type: "human review", gate_result: "passed" },
  ],
  ["checker", "maker-is-not-checker", { gate_type: "checker review", gate_result: "passed" }],
])("%s and %s cannot tell from the withheld gate %j", async (cell, rule, gate) => {
  const labelled = { "audit.gate": { ...gate, sensitivity: "restricted" } };
  const observatory = await observeEdited(removing("review", "actionAudit"), labelled);
  expect(observatory.slice(SLICE).evidence[cell].state).toBe("cannot_tell");
  expect(observatory.items(`findings?rule=${rule}`)).toMatchObject([{ result: "cannot_tell" }]);
});

test("a contract that needs no review does not answer for a selection that may", async () => {
  const observatory = await observeEdited(removing("review"), {
    "selection.required_controls.human_review_required": "unknown",
    "maker.human_review.required": false,
    "checker.human_review.required": false,
  });
  expect(observatory.slice(SLICE).evidence.human_review.state).toBe("cannot_tell");
});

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
    expect(await findings(rule, state, given, { [field]: "none" })).toEqual(["broken"]);
  });

  test("unlimited is no limit", async () => {
    const edit = { "orchestration.budget.max_runtime": "unlimited" };
    expect(await findings("orchestration-budget-set", edit)).toEqual(["broken"]);
  });

  test("n/a is no score", async () => {
    const work = { ...adding("work_record"), "work_record.work.value_score": "N/A" };
    expect(await findings("comparison-needs-activation", work)).toEqual([]);
  });

  test("a contract that says n/a of reruns has none to bound", async () => {
    const contract = {
      "orchestration.pattern": "classify_and_act",
      "orchestration.stages.0.pattern": "single_agent",
      "orchestration.rerun_logic": { stop_condition: "n/a" },
    };
    expect(await findings("rerun-bounded", contract)).toEqual([]);
  });
});

test.each(["human_review", "self_assessment", "none"])(
  "%s is not a loop's objective gate",
  async (type) => {
    const observatory = await observeEdited({ "audit.gate.gate_type": type });
    expect(observatory.items("findings?rule=loop-preconditions")).toMatchObject([
      { result: "cannot_tell", message: expect.stringContaining("an objective gate") },
    ]);
  },
);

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
    expect(await findings(rule, { [field]: "unavailable" })).toEqual(["cannot_tell"]);
  });

  test("an action whose reference is unavailable may back an audit's tool", async () => {
    const edit = { "audit.governance_record_refs.1": "unavailable" };
    expect(await findings("audit-resolves-to-actions", edit)).not.toContain("broken");
  });
});

describe.each([undefined, "unavailable"])("an action whose tool_name is %s", (name) => {
  const unnamed = { "send.tool_name": name };

  test.each(["tool-within-contract", "routing-matches-run", "audit-resolves-to-actions"])(
    "leaves %s open",
    async (rule) => {
      expect(await findings(rule, unnamed)).toEqual(["cannot_tell"]);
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
  expect(await findings("audit-matches-selection", removing("selection.task_id"))).toEqual([]);
});

test("a maker's own verdict does not stand for that of a checker who gave none", async () => {
  const selfChecked = {
    "routing.selected_agents.0.role": "implements and reviews",
    "actionAudit.agent_id": "maker",
  };
  const observatory = await observeEdited(selfChecked);
  expect(observatory.slice(SLICE).evidence.checker.state).toBe("missing");
  expect(await findings("maker-is-not-checker", selfChecked)).toEqual(["broken"]);
});

describe("autonomy-limits-actions", () => {
  const results = (...edits) => findings("autonomy-limits-actions", ...edits);

  test("a change of unstated risk is not within an autonomous agent's bounds", async () => {
    const deletion = { ...levels("autonomous_within_bounds"), "actionAudit.action_type": "delete" };
    expect(await results(deletion)).toEqual(["cannot_tell"]);
    expect(await results(deletion, { "actionAudit.risk_class": "medium" })).toEqual([]);
    expect(await results(deletion, { "actionAudit.approval_by": "finance" })).toEqual([]);
  });

  test("an action that does not say who decided it may have been approved", async () => {
    expect(await results(removing("send.decision_authority"))).toEqual(["cannot_tell"]);
  });

  test("a level that cannot be read leaves changes open, and reads alone", async () => {
    const observatory = await observeEdited(levels("unavailable"));
    expect(observatory.items("findings?rule=autonomy-limits-actions")).toMatchObject([
      { result: "cannot_tell", message: expect.stringContaining("refund_send") },
    ]);
  });

  test("a level that cannot be read may be wider than the others", async () => {
    const edit = { ...levels("observe"), "maker.autonomy_level": "unavailable" };
    expect(await results(edit)).toEqual(["cannot_tell"]);
  });

  test("an adviser may commit a draft, and an observer may not", async () => {
    const draft = {
      "send.risk_class": "draft_only",
      "send.side_effect_class": "local_artifact",
      "send.decision_authority": "harness",
    };
    expect(await results(draft, levels("advise"))).toEqual([]);
    expect(await results(draft, levels("observe"))).toEqual(["broken"]);
  });
});

test.each(["not_requested", "unavailable"])(
  "a required review that is %s may block closure",
  async (status) => {
    const snapshot = { ...adding("visual_state"), "visual_state.human_review.status": status };
    expect(await findings("open-block-prevents-closed", snapshot)).toEqual(["cannot_tell"]);
  },
);

test.each(["checkout developer", "preview builder", "critical fix implementer"])(
  "a %s is no checker",
  async (role) => {
    const edit = { "routing.selected_agents.1.role": role };
    expect(await findings("maker-is-not-checker", edit)).toEqual(["broken"]);
  },
);

test.each([
  ["human_review", "required-review-recorded", [], { review: undefined }],
  ["tests_without_human_review", "required-review-recorded", ["broken"], { review: undefined }],
  ["tests without a human review", "required-review-recorded", ["broken"], { review: undefined }],
  ["non_human_check", "required-review-recorded", ["broken"], { review: undefined }],
  ["ci, human review not required", "required-review-recorded", ["broken"], { review: undefined }],
  [
    "tests without human or checker",
    "maker-is-not-checker",
    ["broken"],
    { actionAudit: undefined },
  ],
  ["no_lint_errors", "gate-is-not-self-assessment", [], {}],
  ["no_errors", "gate-is-not-self-assessment", ["cannot_tell"], {}],
  ["type_checker", "maker-is-not-checker", ["broken"], { actionAudit: undefined }],
])("with only a gate of type %s, %s gives %j", async (type, rule, results, edits) => {
  expect(await findings(rule, edits, { "audit.gate.gate_type": type })).toEqual(results);
});
