import { expect, it } from "vitest";
import { adding } from "../rules/cases/edits";
import { audit, range } from "../support/actions";
import { COMPLETE_SLICE, SLICE } from "../support/complete-slice";
import { observe } from "../support/observatory";
import { observeEdited } from "../support/observe-slice";
import { auditOf } from "./support";

const reportAfter = async (edits) => (await observeEdited(edits)).text(`report?slice=${SLICE}`);

const BARRED = [
  ["state", { "state.next_action": "MARKED" }],
  ["selection", { "selection.task": "MARKED" }],
  ["selection", { "selection.recommended_vehicle.type": "MARKED" }],
  ["audit", { "audit.skill_used": "MARKED" }],
  ["review", { "review.event_id": "MARKED" }],
  ["send", { "send.tool_name": "MARKED" }],
  [
    "audit",
    {
      "audit.execution_id": "MARKED",
      "maker.observability.tool_log_required": false,
      "checker.observability.tool_log_required": false,
    },
  ],
  ["actionAudit", { "actionAudit.agent_id": "MARKED" }],
  ["actionAudit", { "actionAudit.tool_name": "MARKED" }],
];

it.each(BARRED)("leaves out what a no_export %s says in %j, and says so", async (name, edits) => {
  const open = await reportAfter(edits);
  expect(open).toContain("MARKED");
  expect(open).not.toContain("no_export");

  const barred = await reportAfter({ ...edits, [`${name}.restrictions_applied`]: ["no_export"] });
  expect(barred.match(/.{0,80}MARKED.{0,80}/g)).toBeNull();
  expect(barred).toContain("Some records are marked <code>no_export</code>");
  expect(barred).toContain("left out: no_export");
});

it("leaves a verdict out of the chain where its own part is marked no_export", async () => {
  const edits = { "selection.decision.verdict": "MARKED" };
  expect(await reportAfter(edits)).toContain("MARKED");
  const label = { "selection.decision.restrictions_applied": ["no_export"] };
  expect((await reportAfter({ ...edits, ...label })).match(/.{0,80}MARKED/g)).toBeNull();
});

const NO_EXPORT = { restrictions_applied: ["no_export"] };
const inAudit = (number, fields) =>
  audit("s", [], { execution_id: `e-${100 + number}`, ...fields });

it.each([
  ["sum", (number) => ({ cost: { tokens_used: number < 12 ? 1 : 777_000 } }), "777011"],
  ["list of skills", (number) => ({ skill_used: number < 12 ? undefined : "zebra" }), "zebra"],
])("leaves out a %s whose no_export source is one of very many", async (_, fieldsOf, value) => {
  const allowed_skills = range(1, 12).map((number) => `skill-${number}`);
  const contract = { agent_harness_contract: { contract_id: "c", task_id: "s", allowed_skills } };
  const reportWith = async (label) => {
    const audits = range(1, 12).map((n) => inAudit(n, { ...fieldsOf(n), ...(n === 12 && label) }));
    return (await observe({ "a.json": [contract, ...audits] })).text("report?slice=s");
  };
  expect(await reportWith({})).toContain(value);
  expect(await reportWith(NO_EXPORT)).not.toContain(value);
});

it.each([
  ["no_content_export", { "review.restrictions_applied": ["no_content_export"] }],
  ["no_export outside a list", { "review.restrictions_applied": "no_export" }],
  ["no_export on its payload", { "review.payload_metadata": NO_EXPORT }],
])("leaves out an event that is marked %s", async (_, label) => {
  const report = await reportAfter({ "review.event_id": "MARKED", ...label });
  expect(report.match(/.{0,80}MARKED/g)).toBeNull();
  expect(report).toContain("left out: no_export");
});

it("leaves out an observation whose recovery is marked no_export", async () => {
  const observation = { ...adding("observation"), "observation.observation_id": "MARKED" };
  expect(await reportAfter(observation)).toContain("MARKED");
  const barred = await reportAfter({ ...observation, "observation.recovery": NO_EXPORT });
  expect(barred.match(/.{0,80}MARKED/g)).toBeNull();
});

it("leaves out a record whose envelope is marked no_export", async () => {
  const state = { loop_state: { ...COMPLETE_SLICE.state, next_action: "MARKED" } };
  expect(await reportAfter({ state })).toContain("MARKED");
  const barred = await reportAfter({ state: { ...state, ...NO_EXPORT } });
  expect(barred.match(/.{0,80}MARKED/g)).toBeNull();
});

const review = (day, gate_result) => ({
  timestamp: `2026-01-0${day}T00:00:00Z`,
  gate: { gate_type: "human_review", gate_result },
});
const byAgent = (agent_id, fields) =>
  auditOf({ task_id: "s", tool_name: "shell", policy_verdict: "allow", agent_id, ...fields });

it.each([
  [
    "a later review that did not end",
    (label) => [inAudit(1, review(1, "approved")), inAudit(2, { ...review(2, "zebra"), ...label })],
  ],
  [
    "an execution with no figure",
    (label) => [
      inAudit(1, { cost: { tokens_used: 1 } }),
      inAudit(2, { execution_id: "zebra", ...label }),
    ],
  ],
  [
    "the last of many calls in one finding",
    (label) => [
      ...range(1, 21).map((number) => byAgent("maker", { action_type: `read-${number}` })),
      byAgent("zebra", label),
    ],
  ],
])("leaves out %s", async (_, recordsWith) => {
  const reportWith = async (label) =>
    (await observe({ "a.json": recordsWith(label) })).text("report?slice=s");
  expect(await reportWith({})).toContain("zebra");
  expect((await reportWith(NO_EXPORT)).match(/.{0,200}zebra/g)).toBeNull();
});

it("leaves out a record whose envelope is marked after it was ingested", async () => {
  const envelope = { execution_audit_extension: audit("s", [], { skill_used: "zebra" }) };
  const observatory = await observe({ "a.json": envelope });
  expect(observatory.text("report?slice=s")).toContain("zebra");
  await observatory.write({ "a.json": { ...envelope, ...NO_EXPORT } }).ingest();
  expect(observatory.text("report?slice=s")).not.toContain("zebra");
  expect(observatory.get("records?slice=s").total).toBe(1);
});

it("counts a record with no id once, though its envelope is marked later", async () => {
  const envelope = { agent_action_audit_record: { task_id: "s", tool_name: "shell" } };
  const observatory = await observe({ "a.json": envelope });
  await observatory.write({ "a.json": { ...envelope, ...NO_EXPORT } }).ingest();
  expect(observatory.get("actions").total).toBe(1);
});
