import { describe, expect, test } from "vitest";
import { COMPLETE_SLICE, SLICE } from "../support/complete-slice";
import { MORE_RECORDS } from "../support/more-records";
import { observeEdited, places, resultsAfter } from "../support/observe-slice";
import { removing, toolExecuted } from "./cases/edits";

const messages = (findings) => findings.map(({ rule, message }) => `${rule}: ${message}`);

test("a complete slice has all its evidence and no finding", async () => {
  const observatory = await observeEdited();
  expect(messages(observatory.items("findings"))).toEqual([]);
  const states = Object.values(observatory.slice(SLICE).evidence).map(({ state }) => state);
  expect(states).toEqual(Array(9).fill("present"));
});

test("a correct record of every other kind adds no finding", async () => {
  const observatory = await observeEdited(MORE_RECORDS);
  expect(messages(observatory.items("findings"))).toEqual([]);
});

describe.each([
  ["selection", ["selection"], "selection-precedes-execution", "pattern selection", "audit.yaml"],
  [
    "orchestration",
    ["orchestration"],
    "orchestration-contract-required",
    "orchestration contract",
    "selection.yaml /recommended_vehicle/type",
  ],
  [
    "contract",
    ["maker"],
    "agent-runs-under-ahc",
    "Agent Harness Contract",
    "routing.yaml /selected_agents/0/agent_id",
  ],
  [
    "actions",
    ["read", "send", "actionAudit"],
    "actions-recorded",
    "action records",
    ".yaml /observability/tool_log_required",
  ],
  [
    "audit",
    ["audit"],
    "audit-recorded",
    "execution audit",
    "selection.yaml /required_controls/audit_record_required",
  ],
  [
    "gate",
    ["audit"],
    "gate-leaves-evidence",
    "gate result",
    "selection.yaml /required_controls/objective_gate_required",
  ],
  [
    "checker",
    ["actionAudit"],
    "maker-is-not-checker",
    "checker's verdict",
    "selection.yaml /required_controls/maker_checker_required",
  ],
  [
    "loop_state",
    ["state"],
    "recurring-loop-keeps-state",
    "loop state",
    "selection.yaml /required_controls/state_required",
  ],
  [
    "human_review",
    ["review"],
    "required-review-recorded",
    "human review",
    "selection.yaml /required_controls/human_review_required",
  ],
])("without its %s", (cell, records, rule, name, calledForAt) => {
  test("the cell is missing, cites what requires it, and a finding names it", async () => {
    const observatory = await observeEdited(removing(...records));
    const { state, sources } = observatory.slice(SLICE).evidence[cell];
    expect(state).toBe("missing");
    expect(places(sources)[0]).toContain(calledForAt);
    const [finding] = observatory.items(`findings?rule=${rule}&result=broken`);
    expect(finding.message).toContain(name);
  });
});

test("a finding cites the line on each side", async () => {
  const observatory = await observeEdited({ "audit.vehicle": "loop" });
  const [finding] = observatory.items("findings?rule=audit-matches-selection");
  expect(places(finding.sources)).toEqual([
    "audit.yaml /vehicle",
    "selection.yaml /recommended_vehicle/type",
  ]);
});

const deniedDrop = {
  drop: COMPLETE_SLICE.read,
  "drop.action_id": "act-3",
  "drop.tool_name": "ledger_drop",
  "drop.permission_decision": "deny",
  "drop.observation_status": "denied",
  "audit.governance_record_refs.2": "act-3",
};

test("a denied call to a forbidden tool breaks nothing, even where the audit lists the tool", async () => {
  const observatory = await observeEdited(deniedDrop, { "audit.tool_used.2": "ledger_drop" });
  expect(messages(observatory.items("findings"))).toEqual([]);
  const drop = observatory.slice(SLICE).tools.value.find(({ name }) => name === "ledger_drop");
  expect(drop).toMatchObject({ declared: false, observed: true });
});

test("a denied call does not excuse a tool that an event says was executed", async () => {
  const executed = { ...toolExecuted, "trace_event.tool_name": "ledger_drop" };
  expect(await resultsAfter("tool-within-contract", deniedDrop, executed)).toEqual(["broken"]);
});

test("many calls that break one rule with one tool are one counted finding", async () => {
  const calls = Array.from({ length: 40 }, (_, index) => ({
    ...COMPLETE_SLICE.read,
    action_id: `extra-${index}`,
    tool_name: "ledger_edit",
    retries_used: index % 2,
  }));
  const observatory = await observeEdited({
    calls,
    "audit.governance_record_refs.2": "calls.yaml",
    "audit.tool_used.2": "ledger_edit",
  });
  expect(observatory.items("findings?rule=tool-within-contract")).toMatchObject([{ count: 40 }]);
});

test("a default profile's limit is not a declared budget", async () => {
  const observatory = await observeEdited({
    "read.budget_profile": "lite",
    "read.retries_used": 9,
  });
  expect(observatory.items("findings?rule=within-budget")).toEqual([]);
});

test("a subagent may run under the contract that its routing points at", async () => {
  const scout = { subagent_id: "scout", delegated_objective: "Find gaps", ahc_ref: "ahc-maker" };
  const observatory = await observeEdited({ "routing.selected_subagents": [scout] });
  expect(messages(observatory.items("findings"))).toEqual([]);
});

test("a skill is judged by the version that ran", async () => {
  const observatory = await observeEdited({
    newer: { ...COMPLETE_SLICE.declaration, version: "2.0.0", compatible_patterns: [] },
    skill_execution: MORE_RECORDS.skill_execution,
  });
  expect(observatory.items("findings?rule=skill-fits-pattern")).toEqual([]);
});

test.each(["none", "None", "n/a"])("%s is not the name of a skill or an agent", async (none) => {
  const observatory = await observeEdited({
    second: { ...COMPLETE_SLICE.actionAudit, agent_id: none, skill_id: none },
    "audit.skill_used": none,
    "orchestration.stages.0.skill_used": none,
    "orchestration.safety.approval_gates": none,
    "routing.selected_subagents": [{ subagent_id: none }],
  });
  expect(messages(observatory.items("findings"))).toEqual([]);
  const skills = observatory.items("usage?by=skill").map(({ name }) => name);
  expect(skills).toEqual(["reconciling"]);
});

test.each([false, "not_applicable", "TBD", "pending_review", "awaiting finance", "denied"])(
  "%s is not an approver",
  async (approval_by) => {
    const request = { tool_name: "ledger_drop", policy_verdict: "require_approval", approval_by };
    const observatory = await observeEdited({
      second: { ...COMPLETE_SLICE.actionAudit, ...request },
    });
    expect(observatory.items("actions?tool=ledger_drop")).toMatchObject([{ ran: false }]);
    expect(messages(observatory.items("findings?result=broken"))).toEqual([]);
  },
);

test.each([
  ["audit.evidence_refs", "gate-leaves-evidence"],
  ["audit.governance_record_refs", "audit-resolves-to-actions"],
  ["state.completed.0.evidence", "completion-has-evidence"],
  ["state.escalated.0.owner", "escalation-has-owner"],
  ["observation.recovery.pointer", "lossy-needs-pointer"],
])("none under %s is no more than a blank", async (field, rule) => {
  const { observation } = MORE_RECORDS;
  const observatory = await observeEdited({ observation, [field]: "none" });
  expect(observatory.items(`findings?rule=${rule}`)).toMatchObject([{ result: "broken" }]);
});

test("none in place of a loop's escalations is not an item without an owner", async () => {
  const observatory = await observeEdited({ "state.escalated": "none" });
  expect(messages(observatory.items("findings"))).toEqual([]);
});
