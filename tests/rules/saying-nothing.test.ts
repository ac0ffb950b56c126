import { expect, test } from "vitest";
import { resultsAfter } from "../support/observe-slice";
import { adding, removing } from "./cases/edits";

const loop = { ...adding("loop_run"), ...removing("orchestration", "audit.gate") };
const labelled = (record) => ({ [`${record}.sensitivity`]: "confidential" });

test.each([
  ["loop-preconditions", loop, { "loop_run.objective_gate": false }],
  ["loop-preconditions", loop, { "loop_run.objective_gate": [] }],
  ["loop-preconditions", loop, { ...labelled("loop_run"), "loop_run.stop_condition": "none" }],
  ["audit-declared", {}, { "orchestration.audit": "none" }],
  ["decision-logic-documented", {}, { "orchestration.rerun_logic": { description: "n/a" } }],
  ["action-audit-minimum", {}, { "actionAudit.evidence_refs": ["none"] }],
])("%s is broken by a word for nothing, case %#", async (rule, given, edits) => {
  expect(await resultsAfter(rule, given)).toEqual([]);
  expect(await resultsAfter(rule, given, edits)).toEqual(["broken"]);
});

test("a score with no value is no score", async () => {
  const scored = (value) =>
    resultsAfter("comparison-needs-activation", adding("work_record"), {
      "work_record.work.quality_score": { value, provenance: "unavailable", reason: "Not asked" },
    });
  expect([await scored(null), await scored(0)]).toEqual([[], ["broken"]]);
});

test.each([
  ["No limit: failed units go again", undefined, ["broken"]],
  ["Not passing units go again", "unlimited", ["broken"]],
  ["No stage is run twice", 1, []],
])("the rerun %j with the limit %s gives %j", async (description, max_iterations, results) => {
  const edits = {
    "orchestration.pattern": "single_agent",
    "orchestration.stages.0.pattern": "single_agent",
    "orchestration.rerun_logic": { description, max_iterations },
  };
  expect(await resultsAfter("rerun-bounded", edits)).toEqual(results);
});

const asking = { "actionAudit.policy_verdict": "require_approval" };

test.each([
  ["not yet", {}, "broken"],
  ["not_approved", {}, "broken"],
  ["-", {}, "broken"],
  ["Jane Doe", labelled("actionAudit"), "cannot_tell"],
])("approval by %s, with %j, is %s", async (approver, label, result) => {
  const edits = { ...asking, ...label, "actionAudit.approval_by": approver };
  expect(await resultsAfter("approval-names-approver", edits)).toEqual([result]);
});

test("a source that is a list is not taken for a closure that is absent", async () => {
  const edits = {
    "work_record.human_collaboration.source_ref": ["https://reviews.example.com/9"],
    "work_record.outcome.closure_ref": undefined,
  };
  expect(await resultsAfter("closure-is-not-acceptance", adding("work_record"), edits)).toEqual([]);
});

test("a user's name in a pointer is no credential", async () => {
  const pointer = { "observation.recovery.pointer": "ssh://git@example.com/logs.git" };
  expect(await resultsAfter("pointer-is-governed", adding("observation"), pointer)).toEqual([]);
});
