import { describe, expect, test } from "vitest";
import { SLICE } from "../support/complete-slice";
import { observeEdited, resultsAfter, sliceAfter } from "../support/observe-slice";
import { adding, removing } from "./cases/edits";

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
    "skipped (build 481 failed)",
    "skipped_no_changes",
    "skipped 40 of 40",
    "skipped 40, no runner",
    "did_not_run",
    "never_ran",
    "disabled",
    "cancelled",
    "deferred",
    "not_attempted",
    "not_recorded",
    "untested",
    "no result",
    "tests not run",
    "objective_gate_skipped",
    "the build was cancelled",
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
    "skipped: 2, passed: 40",
    "skipped: 2, failures: 0",
    "pending: 0, passed: 40",
    "tests skipped: 2, passed: 40",
    "review requested changes",
    "objective_gate_passed",
    "not passed",
    "no errors",
    "tests skipped: 0",
    "checks pending: none",
    "require_approval",
    "service running",
  ])("%s is a result", async (result) => {
    expect(
      await resultsAfter("gate-leaves-evidence", { "audit.gate.gate_result": result }),
    ).toEqual([]);
  });

  test.each([
    "skipped lint, tests passed",
    "skipped, the build failed",
    "not run since docs only, CI green",
    "waived, approved by lead",
    "requested and approved",
    "running: 2, passed: 40",
    "lint skipped, tests passed",
  ])("%s may be either", async (result) => {
    const observatory = await observeEdited({ "audit.gate.gate_result": result });
    const { state, reason } = observatory.slice(SLICE).evidence.gate;
    expect([state, reason]).toEqual(["cannot_tell", expect.stringContaining("unclear")]);
    expect(observatory.items("findings")).toMatchObject([{ result: "cannot_tell" }]);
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
    expect(await resultsAfter("gate-leaves-evidence", removing("audit"), run)).toEqual(["broken"]);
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

test.each([
  ["success", "present"],
  ["requested_changes", "present"],
  ["approved pending changes", "cannot_tell"],
  ["not_requested", "missing"],
  ["ci_passed", "missing"],
  ["merged", "missing"],
  ["require_approval", "missing"],
  ["review pending", "missing"],
])("a human gate whose result is %s leaves the review %s", async (gate_result, state) => {
  const gate = { "audit.gate": { gate_type: "human_review", gate_result } };
  const slice = await sliceAfter(removing("review"), gate);
  expect(slice.evidence.human_review.state).toBe(state);
});

test("a loop's review whose status is withheld may have ended", async () => {
  const review = { status: "approved with constraints", sensitivity: "confidential" };
  const run = { ...adding("loop_run"), "loop_run.human_review": review };
  expect((await sliceAfter(removing("review"), run)).evidence.human_review.state).toBe(
    "cannot_tell",
  );
});

test.each([
  ["3 passed", "present"],
  ["unavailable", "missing"],
  [[], "missing"],
])("an iteration whose evidence is %j leaves the gate %s", async (evidence, state) => {
  const run = {
    "loop_run.iterations": [{ result: "passed", evidence }],
    "loop_run.evidence_refs": [],
  };
  const slice = await sliceAfter(removing("audit"), adding("loop_run"), run);
  expect(slice.evidence.gate.state).toBe(state);
});

test.each(["unknown", "before_merge"])(
  "a contract that needs no review does not answer for a selection that says %s",
  async (word) => {
    const observatory = await observeEdited(removing("review"), {
      "selection.required_controls.human_review_required": word,
      "maker.human_review.required": false,
      "checker.human_review.required": false,
    });
    expect(observatory.slice(SLICE).evidence.human_review.state).toBe("cannot_tell");
  },
);

test.each(["human_review", "self_assessment", "none"])(
  "%s is not a loop's objective gate",
  async (type) => {
    const observatory = await observeEdited({ "audit.gate.gate_type": type });
    expect(observatory.items("findings?rule=loop-preconditions")).toMatchObject([
      { result: "cannot_tell", message: expect.stringContaining("an objective gate") },
    ]);
  },
);

test("a maker's own verdict does not stand for that of a checker who gave none", async () => {
  const selfChecked = {
    "routing.selected_agents.0.role": "implements and reviews",
    "actionAudit.agent_id": "maker",
  };
  const observatory = await observeEdited(selfChecked);
  expect(observatory.slice(SLICE).evidence.checker.state).toBe("missing");
  expect(await resultsAfter("maker-is-not-checker", selfChecked)).toEqual(["broken"]);
});

test.each(["authorization reviewer", "reviewer, final authority", "QA / product"])(
  "a %s is no maker",
  async (role) => {
    const edit = { "routing.selected_agents.1.role": role };
    expect(await resultsAfter("maker-is-not-checker", edit)).toEqual([]);
  },
);

test.each(["checkout developer", "preview builder", "critical fix implementer"])(
  "a %s is no checker",
  async (role) => {
    const edit = { "routing.selected_agents.1.role": role };
    expect(await resultsAfter("maker-is-not-checker", edit)).toEqual(["broken"]);
  },
);

test.each([
  ["human_review", "required-review-recorded", [], { review: undefined }],
  ["tests_without_human_review", "required-review-recorded", ["broken"], { review: undefined }],
  ["tests without a human review", "required-review-recorded", ["broken"], { review: undefined }],
  ["tests_pending_human_review", "required-review-recorded", ["broken"], { review: undefined }],
  ["tests (human review waived)", "required-review-recorded", ["broken"], { review: undefined }],
  [["human_review", "skipped_lint"], "required-review-recorded", [], { review: undefined }],
  ["human_eval_benchmark", "required-review-recorded", ["broken"], { review: undefined }],
  ["link_checker", "maker-is-not-checker", ["broken"], { actionAudit: undefined }],
  ["tests_before_human_review", "required-review-recorded", ["broken"], { review: undefined }],
  ["ci (human review optional)", "required-review-recorded", ["broken"], { review: undefined }],
  ["human_review_before_merge", "required-review-recorded", [], { review: undefined }],
  ["no_objective_gate", "gate-is-not-self-assessment", ["cannot_tell"], {}],
  ["no_tests", "gate-is-not-self-assessment", ["cannot_tell"], {}],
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
  expect(await resultsAfter(rule, edits, { "audit.gate.gate_type": type })).toEqual(results);
});
