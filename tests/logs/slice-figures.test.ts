import { expect, test } from "vitest";
import { observe } from "../support/observatory";
import { claude, claudeEvent, jsonl, logs, tokens } from "./support/lines";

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
