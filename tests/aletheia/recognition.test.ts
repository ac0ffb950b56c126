import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { adaptiveSkills } from "@/lib/formats/adaptive-skills";
import { aletheia } from "@/lib/formats/aletheia";
import { COMPLETE_SLICE, SLICE } from "../support/complete-slice";
import { MORE_RECORDS } from "../support/more-records";
import { observe } from "../support/observatory";
import { kindsIn } from "./stored";

const RECORDS = {
  pattern_selection: COMPLETE_SLICE.selection,
  skill_declaration: COMPLETE_SLICE.declaration,
  orchestration_contract: COMPLETE_SLICE.orchestration,
  agent_contract: COMPLETE_SLICE.maker,
  ahge_action: COMPLETE_SLICE.read,
  action_audit: COMPLETE_SLICE.actionAudit,
  execution_audit: COMPLETE_SLICE.audit,
  loop_state: COMPLETE_SLICE.state,
  routing_decision: COMPLETE_SLICE.routing,
  visual_event: COMPLETE_SLICE.review,
  ...MORE_RECORDS,
};

const WRAPPERS = {
  pattern_selection: "execution_pattern_selection",
  skill_declaration: "skill_execution_patterns",
  orchestration_contract: "orchestration_contract",
  agent_contract: "agent_harness_contract",
  trace_event: "trace_event",
  permission_decision: "permission_decision",
  action_audit: "agent_action_audit_record",
  execution_audit: "execution_audit_extension",
  debt_review: "comprehension_debt_review",
  loop_state: "loop_state",
  routing_decision: "routing_decision",
  visual_event: "visual_ops_event",
  visual_state: "work_slice_visual_state",
};

const kindsOf = async (document) => kindsIn(await observe({ "record.yaml": stringify(document) }));

test.each([...aletheia.kinds, ...adaptiveSkills.kinds].map(({ kind }) => kind))(
  "a bare %s is recognised",
  async (kind) => expect(await kindsOf(RECORDS[kind])).toEqual([kind]),
);

test.each(Object.entries(WRAPPERS))("a %s is recognised under %s", async (kind, wrapper) => {
  expect(await kindsOf({ [wrapper]: RECORDS[kind] })).toEqual([kind]);
});

describe("records inside others", () => {
  const { visual_state: state, visual_event: event, routing_decision: routing } = RECORDS;

  test("a projector bundle holds a state and its events", async () => {
    const bundle = { projection: {}, work_slice_visual_state: state, normalized_events: [event] };
    expect(await kindsOf(bundle)).toEqual(["visual_event", "visual_state"]);
  });

  test("a project snapshot holds a state for each slice", async () => {
    const snapshot = { project: {}, work_slices: [state, { ...state, work_slice_id: "another" }] };
    expect(await kindsOf(snapshot)).toEqual(["visual_state", "visual_state"]);
  });

  test.each([
    ["loop_run", "loop_state"],
    ["execution_audit", "loop_state"],
    ["ahge_action", "trace_event"],
  ])("a bare %s is kept beside a %s inside it", async (outer, inner) => {
    const kinds = await kindsOf({ ...RECORDS[outer], [inner]: RECORDS[inner] });
    expect(kinds.toSorted()).toEqual([outer, inner].sort());
  });

  test("an embedded routing decision joins its host's slice and is no fault of the host", async () => {
    const routing_decision = { ...routing, task_ref: undefined };
    const observatory = await observe({
      "a.json": { ...RECORDS.handoff_record, routing_decision },
    });
    expect(observatory.slice(SLICE).routing).toMatchObject([{ id: { value: "route-1" } }]);
    expect(observatory.items("findings?rule=schema-valid")).toEqual([]);
  });
});

test.each([
  [
    "an application's log line",
    { event_id: "7", timestamp: "2026-03-02T09:00:00Z", event_type: "login" },
  ],
  ["a build pipeline", { stages: ["build", "test"], budget: 3, audit: true }],
  ["a package's capabilities", { version: 2, status: "beta", capabilities: ["print"] }],
  ["a database setting", { id: "db", adapter: "postgres", environment: "test", status: "up" }],
])("%s is not a record", async (_, document) => {
  expect(await kindsOf(document)).toEqual([]);
});

test.each([
  ["a bar in its id and a blank", { action_id: "run7|2", stop_reason: null }],
  ["a type and a session", { type: "call", sessionId: "0de30000-0000-4000-8000-000000000101" }],
])("an action with %s is an action", async (_, fields) => {
  expect(await kindsOf({ ...RECORDS.ahge_action, ...fields })).toEqual(["ahge_action"]);
});

test.each([null, "..."])("an item %j does not cost a wrapped list its records", async (item) => {
  const document = { agent_action_audit_record: [RECORDS.action_audit, item] };
  expect(await kindsOf(document)).toEqual(["action_audit"]);
});

test("a record that lists work_slices is no snapshot", async () => {
  const record = { ...RECORDS.execution_audit, work_slices: [SLICE] };
  expect(await kindsOf(record)).toEqual(["execution_audit"]);
});

test("a wrapper holds the records of a list within its list", async () => {
  const document = { agent_action_audit_record: [[RECORDS.action_audit]] };
  expect(await kindsOf(document)).toEqual(["action_audit"]);
});

test("a wrapped record is kept beside the states of a snapshot", async () => {
  const document = { work_slices: [RECORDS.visual_state], loop_state: RECORDS.loop_state };
  expect(await kindsOf(document)).toEqual(["loop_state", "visual_state"]);
});

test("a snapshot with no state of a known kind is counted as unrecognised", async () => {
  const observatory = await observe({
    "a.json": [RECORDS.loop_state, { work_slices: [{ n: 1 }] }],
  });
  expect(observatory.items("sources")).toMatchObject([{ records: 1, unrecognised_documents: 1 }]);
});

test.each([
  ["allow", "allow"],
  ["deny", "deny"],
  ["ask_user", "ask_user"],
  ["approval_required", "require_approval"],
  ["require_stronger_auth", "require_approval"],
  ["run_in_sandbox", "transform"],
  ["run_as_draft_only", "transform"],
  ["maybe", undefined],
])("the decision %s is the verdict %s", async (permission_decision, verdict) => {
  const observatory = await observe({ "a.json": { ...RECORDS.ahge_action, permission_decision } });
  const [action] = observatory.items("actions");
  expect(action.decision.value).toBe(permission_decision);
  expect(action.verdict).toMatchObject(verdict ? { value: verdict } : { state: "unknown" });
});

test("a record is kept beside a harness's preview of its modes", async () => {
  const document = { workbench_admission: { modes: [] }, loop_state: RECORDS.loop_state };
  expect(await kindsOf(document)).toEqual(["loop_state"]);
});
