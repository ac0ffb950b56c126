import { expect, test } from "vitest";
import { observe } from "../support/observatory";
import { claude, claudeEvent, jsonl, logs, span, tokens, traces } from "./support/lines";

const s = claude("s1");

async function sliceOf(...lines) {
  const config = "runs: [{ run: s1, slice: work }]";
  return (await observe({ "s1.jsonl": jsonl(...lines), "observatory.yaml": config })).slice("work");
}

test.each([
  [{ costUSD: 0.25 }, { state: "estimated", value: 0.75 }],
  [{}, { state: "unknown", reason: expect.stringMatching(/1 of 2 responses .* 0.5 USD/) }],
])("a run whose second response has %j gives its slice the cost %j", async (second, cost) => {
  const first = s.reply(1, "m1", tokens(1, 1), { costUSD: 0.5 });
  expect((await sliceOf(first, s.reply(2, "m2", tokens(1, 1), second))).cost).toMatchObject(cost);
});

test.each([
  ["no cost", {}, { state: "unknown" }],
  ["the whole cost", { "llm.cost.total": 2 }, { value: 2 }],
])("a span with %s gives a partly priced run's slice the cost %j", async (_, priced, cost) => {
  const own = "llm.cost.total" in priced ? {} : { costUSD: 0.5 };
  const observatory = await observe({
    "s1.jsonl": jsonl(s.reply(1, "m1", tokens(1, 1), own), s.reply(2, "m2", tokens(1, 1))),
    "spans.json": traces([span("a", "", { "session.id": "s1", ...priced })]),
    "observatory.yaml": "runs: [{ run: s1, slice: work }]",
  });
  expect(observatory.slice("work").cost).toMatchObject(cost);
});

test("telemetry for one unreadable count does not make up for another", async () => {
  const reply = (n, input) => s.reply(n, `m${n}`, tokens(input, 1), { requestId: `r${n}` });
  const observatory = await observe({
    "s1.jsonl": jsonl(reply(1, "bad"), reply(2, 100), reply(3, "bad")),
    "events.json": logs(claudeEvent(1, "s1", "api_request", { request_id: "r1", ...tokens(9, 1) })),
  });
  expect(observatory.get("runs/s1").input_tokens.state).toBe("unknown");
});

test("a run of one moment gives its slice no duration, rather than 0", async () => {
  const { duration_seconds } = await sliceOf(s.reply(1, "m1", tokens(1, 1)));
  expect(duration_seconds.state).toBe("unavailable");
});

test("subagents whose logs were not read are unknown, and cited where they start", async () => {
  const { subagents } = await sliceOf(s.call(1, "c1", "Agent"), s.result(2, "c1"));
  expect(subagents).toMatchObject({ state: "unknown", sources: [{ line: 1 }] });
});

test("events with no session count only for the slice that they name", async () => {
  const request = (slice, count) =>
    claudeEvent(1, "", "api_request", { ...tokens(count, count), "aletheia.work_slice_id": slice });
  const observatory = await observe({ "a.json": logs(request("a", 1), request("b", 100)) });
  expect(["a", "b"].map((id) => observatory.slice(id).tokens.value)).toEqual([2, 200]);
});
