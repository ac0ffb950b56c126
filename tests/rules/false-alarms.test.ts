import { expect, test } from "vitest";
import { COMPLETE_SLICE } from "../support/complete-slice";
import { resultsAfter } from "../support/observe-slice";
import { adding, toolExecuted } from "./cases/edits";

test.each([
  [{ actor: "harness" }, ["broken"]],
  [{ decision: "denied" }, []],
  [{ actor: "human_reviewer" }, []],
  [{ actor: "maker", tool_name: "refund_send" }, []],
  [{ actor: "checker", tool_name: "refund_send" }, ["broken"]],
])("a tool_executed event with %j gives %j", async (fields, results) => {
  const edits = Object.entries(fields).map(([key, value]) => ({ [`trace_event.${key}`]: value }));
  expect(await resultsAfter("tool-within-contract", toolExecuted, ...edits)).toEqual(results);
});

test("a skill that never ran need not assess the pattern, though it shares a file", async () => {
  const other = { ...COMPLETE_SLICE.declaration, skill_id: "sorting", compatible_patterns: [] };
  const run = {
    ...adding("loop_run"),
    declaration: [COMPLETE_SLICE.declaration, other],
    "loop_run.execution_trace.skills": [{ skill_id: "reconciling" }],
  };
  expect(await resultsAfter("unlisted-pattern-not-evaluated", run)).toEqual([]);
});

test("a task brief can declare the review that a skill asks for", async () => {
  const onlyInBrief = {
    "declaration.compatible_patterns.0.required_controls": ["human_review_required"],
    "selection.required_controls.human_review_required": false,
    "maker.human_review.required": false,
    "checker.human_review.required": false,
  };
  const brief = { ...adding("task_brief"), "task_brief.human_gate_required": true };
  expect(await resultsAfter("skill-controls-declared", onlyInBrief)).toEqual(["broken"]);
  expect(await resultsAfter("skill-controls-declared", onlyInBrief, brief)).toEqual([]);
});
