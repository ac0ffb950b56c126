import { expect, test } from "vitest";
import * as lines from "./support/lines";
import { inEitherOrder, read } from "./support/runs";

const { bash, claude, genAi, jsonl, logs: request, tokens } = lines;
const claudeEvent = (second, name, values) => lines.claudeEvent(second, "s1", name, values);
const s = claude("s1");
const child = claude("s1", { isSidechain: true, agentId: "agent-1" });
const apiRequest = (second, input, more) =>
  claudeEvent(second, "api_request", { ...tokens(input, 1), cost_usd: 0.25, ...more });

test("shared ids are matched, also in a subagent, and side requests are added", () => {
  const files = {
    "transcript.jsonl": jsonl(
      s.call(1, "c1", "Bash", {}, { requestId: "r1" }),
      s.result(2, "c1"),
      child.call(3, "c2", "Bash", {}, { requestId: "r2" }),
    ),
    "telemetry.jsonl": jsonl(
      request(
        apiRequest(1, 1, { request_id: "r1" }),
        apiRequest(3, 1, { request_id: "r2" }),
        apiRequest(9, 40, { request_id: "title" }),
        claudeEvent(1, "tool_decision", { ...bash("c1"), decision: "accept" }),
        claudeEvent(4, "tool_result", { ...bash("c2"), success: "true" }),
      ),
    ),
  };
  return inEitherOrder(files, (logs) => {
    expect(logs.calls("s1")).toMatchObject([{ verdict: "allow", status: "success" }]);
    expect(logs.figures("s1")).toMatchObject({ input_tokens: 41, cost: 0.5, priced_records: 2 });
    expect(logs.run("s1").cost.state).toBe("estimated");
    expect(logs.calls("agent-1")).toMatchObject([{ status: "success" }]);
    expect(logs.figures("agent-1")).toMatchObject({ input_tokens: 1, cost: 0.25 });
  });
});

test("telemetry with no ids adds its cost, and no calls or tokens", async () => {
  const result = claudeEvent(2, "tool_result", { tool_name: "Bash", success: "true" });
  const logs = await read(s.call(1, "c1", "Bash"), request(apiRequest(1, 1), result));
  expect(logs.figures("s1")).toMatchObject({ tool_calls: 1, input_tokens: 1, cost: 0.25 });
});

test("telemetry adds no tokens where only some responses could be matched", async () => {
  const replies = [
    s.reply(1, "m1", tokens(1, 1), { requestId: "r1" }),
    s.reply(2, "m2", tokens(40, 1)),
  ];
  const logs = await read(replies, request(apiRequest(2, 40, { request_id: "r2" })));
  expect(logs.figures("s1").input_tokens).toBe(41);
});

test("a bad count in telemetry that is not counted leaves the total known", async () => {
  const logs = await read(s.reply(1, "m1", tokens(3, 1)), request(apiRequest(1, "NaN")));
  expect(logs.figures("s1").input_tokens).toBe(3);
});

test("a skill and a subagent that both record count once", async () => {
  const logs = await read(
    [s.call(1, "c1", "Skill", { skill: "review" }), s.result(2, "c1")],
    [s.call(3, "c2", "Agent"), s.result(4, "c2")],
    request(
      claudeEvent(2, "skill_activated", { "skill.name": "review" }),
      claudeEvent(4, "subagent_completed", {}),
    ),
  );
  expect(logs.figures("s1")).toMatchObject({ skills: [{ count: 1 }], subagents: 1 });
});

const stopped = { is_error: true, content: "The user doesn't want to proceed with this." };
const decision = (word) =>
  claudeEvent(1, "tool_decision", { ...bash("c1"), decision: word, source: "config" });

test("a call that was approved, and stopped while it ran, is no denial", async () => {
  const ended = claudeEvent(45, "tool_result", { ...bash("c1"), success: "false" });
  const result = s.result(45, "c1", stopped, { toolDenialKind: "user-rejected" });
  const logs = await read(s.call(1, "c1", "Bash"), result, request(decision("accept"), ended));
  expect(logs.calls("s1")).toMatchObject([
    { decision: "accept", verdict: "allow", authority: "config", status: "error", ran: true },
  ]);
});

test("a refusal stands beside an approval that has no result", async () => {
  const transcript = [s.call(1, "c1", "Bash"), s.result(2, "c1", stopped)];
  const logs = await read(transcript, request(decision("accept")));
  expect(logs.calls("s1")).toMatchObject([{ status: "denied", ran: false }]);
});

test("a denial by a rule stands beside an approval in telemetry", async () => {
  const ended = claudeEvent(2, "tool_result", { ...bash("c1"), success: "false" });
  const result = s.result(2, "c1", { is_error: true }, { toolDenialKind: "permission-rule" });
  const logs = await read(s.call(1, "c1", "Bash"), result, request(decision("accept"), ended));
  expect(logs.calls("s1")).toMatchObject([{ verdict: "deny", status: "denied", ran: false }]);
});

test("a call that succeeded despite a refusal shows both, and ran", async () => {
  const transcript = [s.call(1, "c1", "Bash"), s.result(2, "c1")];
  const logs = await read(transcript, request(decision("reject")));
  expect(logs.calls("s1")).toMatchObject([{ verdict: "deny", status: "success", ran: true }]);
  expect(logs.actions("s1")[0].verdict.sources).toMatchObject([{ line: 3 }]);
});

test.each([
  [["own-1", "own-2"], 1],
  [["c1", "c2"], 2],
])("a call beside spans with the ids %j makes %i", async (ids, count) => {
  const spans = ids.map((id) => lines.span(id, "", genAi.tool("Bash", id, { "session.id": "s1" })));
  const logs = await read(s.call(1, "c1", "Bash"), lines.traces(spans));
  expect(logs.figures("s1").tool_calls).toBe(count);
});

test("input with the cache is never added to input without", async () => {
  const span = lines.span("a", "", { ...genAi.usage(5000, 1), "session.id": "s1" });
  const logs = await read(
    s.reply(1, "m1", tokens(3, 1), { requestId: "r1" }),
    lines.traces([span]),
  );
  expect(logs.figures("s1")).toMatchObject({ input_tokens: 3, input_includes_cache: false });
});
