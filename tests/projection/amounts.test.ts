import { expect, test } from "vitest";
import { removing } from "../rules/cases/edits";
import { COMPLETE_SLICE, SLICE } from "../support/complete-slice";
import { MORE_RECORDS } from "../support/more-records";
import { observeEdited, places, sliceAfter } from "../support/observe-slice";

const secondAudit = (cost) => ({
  retry: { ...COMPLETE_SLICE.audit, execution_id: "exec-2", cost },
});
const work = (id, resources) => ({
  [id]: { ...MORE_RECORDS.work_record, work_record_id: id, resources },
});
const event = (id, event_type, tokens) => ({
  [id]: {
    ...COMPLETE_SLICE.review,
    event_id: id,
    event_type,
    source_refs: [{ ref: `session://${id}` }],
    payload_metadata: { tokens },
  },
});

test("the first kind with a figure is shown, and the others stand beside it", async () => {
  const slice = await sliceAfter(work("w1", { tokens: { value: 6000, provenance: "estimated" } }));
  expect(slice.tokens).toMatchObject({ state: "estimated", value: 6000 });
  expect(slice.other_statements).toContainEqual(
    expect.objectContaining({ about: "tokens", field: "cost.tokens_used", value: "5200" }),
  );
});

test("a zero marked unavailable is no figure", async () => {
  const zero = work("w1", { tokens: { value: 0, provenance: "unavailable" } });
  expect((await sliceAfter(zero)).tokens.value).toBe(5200);
  expect((await sliceAfter(zero, removing("audit.cost"))).tokens.state).toBe("unavailable");
});

test("a zero that is reported is a figure", async () => {
  const { tokens } = await sliceAfter({ "audit.cost.tokens_used": 0 });
  expect(tokens).toMatchObject({ state: "reported", value: 0 });
});

test("a figure marked unknown is unknown, and not unavailable", async () => {
  const marked = work("w1", { tokens: { value: 0, provenance: "unknown" } });
  expect((await sliceAfter(marked, removing("audit.cost"))).tokens).toMatchObject({
    state: "unknown",
    reason: "resources.tokens.value is marked unknown.",
  });
});

test("a sum is an estimate if any of its parts is", async () => {
  const { tokens } = await sliceAfter(
    work("w1", { tokens: { value: 600, provenance: "reported" } }),
    work("w2", { tokens: { value: 50, provenance: "estimated" } }),
  );
  expect(tokens).toMatchObject({ state: "estimated", value: 650 });
});

test("a figure that one snapshot reports and another estimates is reported", async () => {
  const snapshot = (provenance) => ({
    ...MORE_RECORDS.visual_state,
    telemetry: { tokens: { value: 700, provenance } },
  });
  const { tokens } = await sliceAfter({ a: snapshot("estimated"), b: snapshot("reported") });
  expect(tokens).toMatchObject({ state: "reported", value: 700 });
});

test("an estimate stays one in a conflict", async () => {
  const snapshot = (value, provenance) => ({
    ...MORE_RECORDS.visual_state,
    telemetry: { tokens: { value, provenance } },
  });
  const edits = { a: snapshot(700, "estimated"), b: snapshot(900, "reported") };
  const observatory = await observeEdited(edits);
  const { candidates } = observatory.slice(SLICE).tokens;
  const sides = Object.fromEntries(candidates.map(({ value, estimated }) => [value, estimated]));
  expect(sides).toEqual({ 700: true, 900: undefined });
  expect(observatory.text("slices?format=csv").match(/\d+ \(estimated\)/g)).toEqual([
    "700 (estimated)",
  ]);
  const report = observatory.text(`report?slice=${SLICE}`).replace(/<[^>]*>/g, "");
  expect(report).toContain("700 estimated conflicted");
  expect(report).toContain("900 conflicted");
});

test("a cost that states no currency is given none", async () => {
  const slice = await sliceAfter(work("w1", { cost: { value: 2, provenance: "reported" } }));
  expect(slice.cost.value).toBe(2);
  expect(slice.currency).toMatchObject({
    state: "unknown",
    reason: "The cost states no currency.",
  });
});

test("separate executions are added", async () => {
  const slice = await sliceAfter(secondAudit({ tokens_used: 800, runtime: "30s" }));
  expect([slice.tokens.value, slice.duration_seconds.value]).toEqual([6000, 390]);
  expect(places(slice.tokens.sources)).toHaveLength(2);
});

test("a runtime that stands beside the sum keeps the words of its source", async () => {
  const slice = await sliceAfter(secondAudit({ runtime: "49m 10s" }));
  expect(slice.other_statements).toContainEqual(
    expect.objectContaining({ about: "duration_seconds", value: "49m 10s" }),
  );
});

test("an execution with no figure leaves the total unknown, with the parts listed", async () => {
  const { tokens } = await sliceAfter(secondAudit(undefined));
  expect(tokens.state).toBe("unknown");
  expect(tokens.reason).toMatch(/exec-1 5200, exec-2 unavailable/);
});

test("two versions of one execution conflict", async () => {
  const twin = { ...COMPLETE_SLICE.audit, cost: { tokens_used: 1 } };
  expect((await sliceAfter({ twin })).tokens.state).toBe("conflicted");
});

test("costs are added in one currency only", async () => {
  const cost = (id, value, currency) =>
    work(id, { cost: { value, currency, provenance: "reported" } });
  const same = await sliceAfter(cost("w1", 0.1, "usd"), cost("w2", 0.2, "USD"));
  expect([same.cost.value, same.currency.value]).toEqual([0.3, "USD"]);
  expect((await sliceAfter(cost("w1", 1, "USD"), cost("w2", 2, "EUR"))).cost.state).toBe("unknown");
  expect((await sliceAfter(cost("w1", 1, "n/a"), cost("w2", 2, "n/a"))).cost.state).toBe("unknown");
  expect((await sliceAfter(cost("w1", 1, null), cost("w2", 2, null))).cost.state).toBe("unknown");
});

test("costs that conflict keep their currency", async () => {
  const version = (value) => work("w1", { cost: { value, currency: "USD" } }).w1;
  const { cost, currency } = await sliceAfter({ one: version(5), other: version(7) });
  expect([cost.state, currency.value]).toEqual(["conflicted", "USD"]);
});

test("a later snapshot replaces an earlier one", async () => {
  const snapshot = (day, value) => ({
    ...MORE_RECORDS.visual_state,
    projected_at: `2026-03-0${day}T00:00:00Z`,
    telemetry: { tokens: { value, provenance: "reported" } },
  });
  expect((await sliceAfter({ a: snapshot(4, 900), b: snapshot(3, 700) })).tokens.value).toBe(900);
});

test("events are added only where each ends a session", async () => {
  const ended = "runtime.session_completed";
  const first = { ...removing("audit.cost"), ...event("e1", ended, 10) };
  expect((await sliceAfter(first, event("e2", ended, 5))).tokens.value).toBe(15);
  expect((await sliceAfter(first, event("e2", "reconcile.created", 10))).tokens.state).toBe(
    "unknown",
  );
});

test("sessions are told apart by their own reference, not by one that they share", async () => {
  const ending = (id, tokens) => ({
    ...event(id, "runtime.session_completed", tokens),
    [`${id}.source_refs`]: [
      { kind: "pull_request", ref: "https://example.com/pull/1" },
      { kind: "session_log", ref: "https://example.com/sessions.log" },
      { kind: "runtime_session", ref: `session://${id}` },
    ],
  });
  const slice = await sliceAfter(removing("audit.cost"), ending("e1", 10), ending("e2", 5));
  expect(slice.tokens.value).toBe(15);
});

test.each([
  [{ tokens: 0, token_provenance: "unavailable" }, "unavailable"],
  [{ tokens: 9, token_provenance: "estimated" }, "estimated"],
  [{ tokens: 9, provenance: "estimated" }, "estimated"],
  [{ tokens: 9, cost_provenance: "unavailable" }, "reported"],
  [{ tokens: { value: 9, provenance: "reported" }, provenance: "estimated" }, "reported"],
])("the payload %j gives tokens that are %s", async (payload, state) => {
  const slice = await sliceAfter(removing("audit.cost"), { "review.payload_metadata": payload });
  expect(slice.tokens.state).toBe(state);
});

test("a figure below zero is none, and a sum past every number is unknown", async () => {
  const unmeasured = work("w1", { tokens: { value: -1, provenance: "reported" } });
  expect((await sliceAfter(unmeasured, removing("audit.cost"))).tokens.state).toBe("unknown");
  const huge = await sliceAfter(
    { "audit.cost.tokens_used": 1e308 },
    secondAudit({ tokens_used: 1e308 }),
  );
  expect(huge.tokens.state).toBe("unknown");
});

test("snapshots of one time with costs in two currencies give no cost", async () => {
  const snapshot = (currency) => ({
    ...MORE_RECORDS.visual_state,
    telemetry: { cost: { value: 5, currency, provenance: "reported" } },
  });
  const { cost, currency } = await sliceAfter({ a: snapshot("USD"), b: snapshot("JPY") });
  expect(cost).toMatchObject({
    state: "unknown",
    reason: expect.stringMatching(/5 USD and 5 JPY/),
  });
  expect(currency.state).toBe("unavailable");
});
