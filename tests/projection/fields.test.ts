import { describe, expect, test } from "vitest";
import { adding, removing } from "../rules/cases/edits";
import { COMPLETE_SLICE, edited } from "../support/complete-slice";
import { MORE_RECORDS } from "../support/more-records";
import { observe } from "../support/observatory";
import { places, sliceAfter } from "../support/observe-slice";

const values = (field) => field.candidates.map(({ value }) => value).sort();
const others = (slice, about) =>
  slice.other_statements.filter((it) => it.about === about).map((it) => `${it.field}=${it.value}`);

describe("vehicle and pattern", () => {
  const reselected = {
    second: edited(COMPLETE_SLICE.selection, { "recommended_pattern.type": "single_agent" }),
    retry: { ...COMPLETE_SLICE.audit, execution_id: "exec-2", pattern_selected: "single_agent" },
    "retry.selection_verdict_ref": "second.yaml",
  };
  const dated = {
    "audit.timestamp": "2026-03-02T09:00:00Z",
    "retry.timestamp": "2026-03-03T09:00:00Z",
  };

  test("records that agree are all sources", async () => {
    const { vehicle } = await sliceAfter();
    expect(vehicle).toMatchObject({ state: "reported", value: "orchestrated_workflow" });
    expect(places(vehicle.sources).sort()).toEqual([
      "audit.yaml /vehicle",
      "routing.yaml /selected_vehicle",
      "selection.yaml /recommended_vehicle/type",
    ]);
  });

  test("different values conflict, and unavailable is not a value", async () => {
    const slice = await sliceAfter({
      "audit.vehicle": "loop",
      "routing.selected_pattern": "unavailable",
    });
    expect(values(slice.vehicle)).toEqual(["loop", "orchestrated_workflow"]);
    expect(slice.pattern).toMatchObject({ state: "reported", value: "loop_until_done" });
  });

  test("executions under their own selections show the latest", async () => {
    const slice = await sliceAfter(reselected, dated);
    expect(slice.pattern).toMatchObject({ state: "reported", value: "single_agent" });
    expect(others(slice, "pattern")).toContain("pattern_selected=loop_until_done");
  });

  test("with no order between them, the value is unknown and not a conflict", async () => {
    expect((await sliceAfter(reselected)).pattern.state).toBe("unknown");
  });

  test("an execution that departs from its own selection conflicts", async () => {
    const slice = await sliceAfter(reselected, dated, {
      "retry.selection_verdict_ref": "selection.yaml",
    });
    expect(slice.pattern.state).toBe("conflicted");
  });

  test("an execution that names no selection conflicts if none chose its value", async () => {
    const retry = edited(COMPLETE_SLICE.audit, {
      execution_id: "exec-2",
      pattern_selected: "single_agent",
      selection_verdict_ref: undefined,
    });
    const { pattern } = await sliceAfter({ retry }, dated);
    expect(values(pattern)).toEqual(["loop_until_done", "single_agent"]);
  });

  test("a rejected selection that never ran does not conflict with its replacement", async () => {
    const slice = await sliceAfter(reselected, {
      retry: undefined,
      "second.decision.verdict": "rejected",
    });
    expect(slice.pattern).toMatchObject({ state: "reported", value: "loop_until_done" });
  });
});

describe("outcome", () => {
  test("comes from the first kind that gives one, with the rest beside it", async () => {
    const slice = await sliceAfter(adding("work_record"));
    expect(slice.outcome.value).toBe("completed");
    expect(others(slice, "outcome")).toEqual(["decision=allow"]);
  });

  test("passes over a kind that does not know", async () => {
    const slice = await sliceAfter(adding("work_record"), {
      "work_record.outcome.status": "unknown",
    });
    expect(slice.outcome.value).toBe("allow");
  });

  test("is the latest, and a conflict where there is no order", async () => {
    const retry = { retry: { ...COMPLETE_SLICE.audit, execution_id: "exec-2", decision: "deny" } };
    expect(values((await sliceAfter(retry)).outcome)).toEqual(["allow", "deny"]);
    const times = {
      "audit.timestamp": "2026-03-04T00:00:00Z",
      "retry.timestamp": "2026-03-03T00:00:00Z",
    };
    expect((await sliceAfter(retry, times)).outcome.value).toBe("allow");
  });

  test("is unknown where a source says so, and unavailable where none speaks", async () => {
    expect((await sliceAfter({ "audit.decision": "unknown" })).outcome.state).toBe("unknown");
    const { outcome } = await sliceAfter(removing("audit.decision"));
    expect(outcome).toMatchObject({ state: "unavailable", sources: [] });
  });
});

describe("human review", () => {
  const request = {
    ...COMPLETE_SLICE.review,
    event_id: "evt-request",
    event_type: "human_review.requested",
    timestamp: "2026-03-02T09:30:00Z",
  };

  test("a completion follows a request", async () => {
    expect((await sliceAfter({ request })).human_review.value).toBe("completed");
  });

  test("the request stands beside it in the record's own word", async () => {
    expect((await sliceAfter({ request })).other_statements).toContainEqual(
      expect.objectContaining({ field: "event_type", value: "human_review.requested" }),
    );
  });

  const gate = (gate_result) => ({ "audit.gate": { gate_type: "Human review", gate_result } });
  const payload = (fields) => ({ "review.payload_metadata": fields });
  const denial = payload({ decision: "deny" });

  test.each([
    ["two words for agreement", gate("approved"), /^(approved|completed)$/],
    ["a completion and the refusal in its payload", denial, /^deny$/],
    [
      "an approval and its work's failure",
      payload({ decision: "approved", outcome: "failed" }),
      /^completed$/,
    ],
  ])("%s do not conflict", async (_, edits, value) => {
    const review = (await sliceAfter(edits)).human_review;
    expect(review).toMatchObject({ state: "reported", value: expect.stringMatching(value) });
  });

  test.each([
    [gate("rejected"), ["completed", "rejected"]],
    [{ ...denial, ...gate("approved") }, ["approved", "deny"]],
  ])("agreement and refusal conflict in %j", async (edits, expected) => {
    expect(values((await sliceAfter(edits)).human_review)).toEqual(expected);
  });
});

describe("next step", () => {
  test("is the latest", async () => {
    const late = { "decision_record.metadata.created_at": "2026-03-05T00:00:00Z" };
    const records = adding("handoff_record", "decision_record");
    expect((await sliceAfter(records)).next_step.value).toBe("Tell support");
    expect((await sliceAfter(records, late)).next_step.value).toBe("Send them again");
  });

  test("with no order, a loop state comes before an observation", async () => {
    const slice = await sliceAfter(adding("observation"), removing("state.last_run"));
    expect(slice.next_step.value).toBe("Run again tomorrow");
    expect(others(slice, "next_step")).toEqual(["decision_support.next_review=Look at order 17"]);
  });

  test("from a confidential record is withheld", async () => {
    const { next_step } = await sliceAfter({ "state.sensitivity": "confidential" });
    expect(next_step).toMatchObject({ state: "unavailable", reason: "next_action is withheld." });
  });
});

test("a lane is shown only when a record states it", async () => {
  expect((await sliceAfter()).lane.state).toBe("unavailable");
  expect((await sliceAfter(adding("visual_state"))).lane.value).toBe("closed");
});

test("a visual state's lane stands before that of a later event", async () => {
  const event = {
    "review.timestamp": "2026-03-03T00:00:00Z",
    "review.payload_metadata": { presentation_lane: "blocked" },
  };
  expect((await sliceAfter(event)).lane.value).toBe("blocked");
  expect((await sliceAfter(event, adding("visual_state"))).lane.value).toBe("closed");
});

test("a routing decision shows its owner, reasons and non-goals", async () => {
  const [routing] = (await sliceAfter()).routing;
  expect(routing).toMatchObject({
    owner: { value: "human" },
    non_goals: [{ value: "Changing prices" }],
  });
  expect(routing.choices.map(({ name, reason }) => `${name}: ${reason.value}`)).toEqual([
    "bookkeeping: Money is involved",
    "reconciling: Two ledgers differ",
    "maker: maker",
    "checker: checker",
    "ledger_read: Find the gaps",
    "refund_send: Close them",
  ]);
});

test("the chain notes each link, and counts kinds of action apart", async () => {
  const { chain } = await sliceAfter({ review: undefined, brief: MORE_RECORDS.task_brief });
  expect(chain.map(({ step, state, note }) => [step, state, note])).toEqual([
    ["selection", "present", "approved"],
    ["orchestration", "present", "orch-1"],
    ["contract", "present", "ahc-checker, ahc-maker"],
    ["skills", "present", "reconciling"],
    ["actions", "present", "2 AHGE, 1 audited"],
    ["audit", "present", "exec-1"],
    ["human_review", "missing", "required, absent"],
  ]);
});

test("a slice that is dated by a day alone is given no time of day", async () => {
  const audit = { task_id: "s", tool_name: "read", policy_verdict: "allow" };
  const observatory = await observe({
    "state.yaml": "loop_state:\n  task_id: s\n  last_run: 2026-06-15\n",
    "audit.json": { agent_action_audit_record: { ...audit, timestamp: "2026-06-16T09:00:00Z" } },
  });
  const { first_time, last_time } = observatory.slice("s");
  expect(first_time).toMatchObject({ value: "2026-06-15", sources: [{ line: 3 }] });
  expect(last_time.value).toBe("2026-06-16T09:00:00.000Z");
});
