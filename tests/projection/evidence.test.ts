import { describe, expect, test } from "vitest";
import { adding, beforeAnyRun, removing } from "../rules/cases/edits";
import { COMPLETE_SLICE, edited } from "../support/complete-slice";
import { places, sliceAfter } from "../support/observe-slice";

const control = (name) => `selection.required_controls.${name}_required`;
const noAgents = removing("maker", "checker", "routing", "actionAudit");
const vehicle = (type) => ({ "selection.recommended_vehicle.type": type, "audit.vehicle": type });
const noReviewAsked = {
  review: undefined,
  [control("human_review")]: false,
  "maker.human_review.required": false,
  "checker.human_review.required": false,
};
const replaced = {
  first: edited(COMPLETE_SLICE.selection, { "decision.verdict": "rejected" }),
  [control("state")]: false,
  state: undefined,
};

test.each([
  [
    "orchestration",
    "not_required",
    "another vehicle",
    { ...noAgents, ...vehicle("loop"), orchestration: undefined },
  ],
  [
    "orchestration",
    "missing",
    "a contract that nothing points at",
    removing("orchestration.task_id"),
  ],
  [
    "orchestration",
    "present",
    "a contract that the audit points at",
    { "orchestration.task_id": undefined, "audit.orchestration_ref": "orch-1" },
  ],
  ["contract", "not_required", "a manual prompt", { ...noAgents, ...vehicle("manual_prompt") }],
  [
    "contract",
    "missing",
    "a single agent that is not named",
    { ...noAgents, ...vehicle("single_agent") },
  ],
  [
    "contract",
    "missing",
    "a manual prompt with a named agent",
    { ...removing("maker", "checker", "routing"), ...vehicle("manual_prompt") },
  ],
  ["actions", "missing", "an audit and no contract", { ...noAgents, ...removing("read", "send") }],
  ["actions", "cannot_tell", "neither an audit nor a contract", { ...noAgents, ...beforeAnyRun }],
  [
    "audit",
    "not_required",
    "a selection that waives it",
    { [control("audit_record")]: false, audit: undefined },
  ],
  ["audit", "cannot_tell", "no selection", removing("audit", "selection")],
  ["gate", "missing", "a result with no evidence", removing("audit.evidence_refs")],
  ["gate", "present", "a loop run", { audit: undefined, ...adding("loop_run") }],
  [
    "checker",
    "present",
    "a checker's gate",
    { actionAudit: undefined, "audit.gate.gate_type": "checker" },
  ],
  ["checker", "missing", "only the maker's verdict", { "actionAudit.agent_id": "maker" }],
  [
    "loop_state",
    "not_required",
    "a loop that does not recur",
    { [control("state")]: false, state: undefined },
  ],
  [
    "loop_state",
    "missing",
    "a scheduled loop",
    {
      [control("state")]: false,
      state: undefined,
      "selection.recommended_pattern.type": "scheduled_stateful_loop",
    },
  ],
  ["loop_state", "not_required", "a demand that was rejected and replaced", replaced],
  ["human_review", "not_required", "nothing that asks for it", noReviewAsked],
  [
    "human_review",
    "missing",
    "a contract that asks",
    { ...noReviewAsked, "maker.human_review.required": true },
  ],
  [
    "human_review",
    "missing",
    "a task brief that asks",
    { ...noReviewAsked, ...adding("task_brief"), "task_brief.human_gate_required": true },
  ],
])("%s is %s with %s", async (cell, state, _, edits) => {
  expect((await sliceAfter(edits)).evidence[cell].state).toBe(state);
});

test("a loop's gate is cited at the last iteration that has a result", async () => {
  const iterations = [
    { number: 1, result: "failed" },
    { number: 2, result: "passed" },
    { number: 3 },
  ];
  const slice = await sliceAfter(removing("audit"), adding("loop_run"), {
    "loop_run.iterations": iterations,
  });
  expect(places(slice.evidence.gate.sources)).toEqual(["loop_run.yaml /iterations/1/result"]);
});

describe("a slice has run", () => {
  const execution = adding("decision_record", "execution_record");
  const audited = (changes) => ({ actionAudit: { ...COMPLETE_SLICE.actionAudit, ...changes } });

  test.each([
    [false, "plans alone", {}],
    [false, "a denied action", audited({ policy_verdict: "deny", approval_by: "finance" })],
    [false, "an action that awaits approval", audited({ policy_verdict: "require_approval" })],
    [false, "a planned execution", { ...execution, "execution_record.status": "planned" }],
    [
      true,
      "an approved action",
      audited({ policy_verdict: "require_approval", approval_by: "finance" }),
    ],
    [true, "a started execution", execution],
    [true, "a skill execution", adding("skill_execution")],
    [true, "a work record", adding("work_record")],
  ])("%s with %s", async (hasRun, _, edits) => {
    const slice = await sliceAfter(beforeAnyRun, edits);
    expect(slice.has_run).toBe(hasRun);
    expect(slice.evidence.audit.state).toBe(hasRun ? "missing" : "cannot_tell");
  });
});
