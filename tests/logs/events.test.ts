import { describe, expect, test } from "vitest";
import * as lines from "./support/lines";
import { inEitherOrder, read, readFiles } from "./support/runs";

const { at, bash, codex, genAi, geminiEvent, indented, jsonl, logs: request, tokens } = lines;
const claudeEvent = (second, name, values) => lines.claudeEvent(second, "s1", name, values);
const codexEvent = (second, name, values) => lines.codexEvent(second, "s1", name, values);

describe("Claude Code", () => {
  const decisions = request(
    claudeEvent(1, "tool_decision", { ...bash("c1"), decision: "reject", source: "user_reject" }),
    claudeEvent(2, "tool_decision", { ...bash("c2"), decision: "accept", source: "config" }),
  );
  const result = request(claudeEvent(3, "tool_result", { ...bash("c2"), success: "false" }));

  test("a rejected call needs no result, and a result can be in another file", () =>
    inEitherOrder({ "a.jsonl": jsonl(decisions), "b.jsonl": jsonl(result) }, (logs) => {
      expect(logs.calls("s1")).toMatchObject([
        { decision: "reject", verdict: "deny", status: "denied" },
        { decision: "accept", verdict: "allow", status: "error" },
      ]);
      expect(logs.figures("s1")).toMatchObject({ calls_without_result: 0, errored_results: 1 });
    }));

  test("a tool span with the same id is the same call", async () => {
    const values = { ...bash("c2"), "session.id": "s1" };
    const span = lines.span("a", "", values, { name: "claude_code.tool" });
    const logs = await read(result, lines.traces([span]));
    expect(logs.calls("s1")).toMatchObject([{ status: "error" }]);
  });

  test.each([
    [{ input_tokens: "NaN" }, "input_tokens", "unknown"],
    [{ cost_usd: "n/a" }, "cost", "unknown"],
    [{ ...tokens(1, 1), duration_ms: -3 }, "cache_read_tokens", "reported"],
  ])("a second response with %j leaves %s %s", async (values, figure, state) => {
    const first = { ...tokens(5, 1), cache_read_tokens: 100, cost_usd: 0.5 };
    const events = [claudeEvent(1, "api_request", first), claudeEvent(2, "api_request", values)];
    expect((await read(request(...events))).run("s1")[figure].state).toBe(state);
  });

  test("with no ids, an approval and its result are one call", async () => {
    const logs = await read(
      request(
        claudeEvent(1, "tool_decision", { tool_name: "Edit", decision: "accept" }),
        claudeEvent(2, "tool_result", { tool_name: "Edit", success: "true" }),
      ),
    );
    expect(logs.calls("s1")).toMatchObject([{ tool: "Edit", status: "success" }]);
  });

  test.each([
    ["tool_result", { tool_name: "Edit" }, { status: null, ran: true }],
    ["tool_decision", { tool_name: "Edit", decision: "reject" }, { status: "denied" }],
    ["tool_decision", { ...bash("c1"), decision: "abort" }, { verdict: "deny" }],
    ["tool_decision", { ...bash("c1"), decision: "auto_accept" }, { verdict: "allow" }],
  ])("a lone %s with %j is a call with %j", async (name, values, call) => {
    expect((await read(request(claudeEvent(1, name, values)))).calls("s1")).toMatchObject([call]);
  });

  test("a request that is sent twice counts once", async () => {
    const sent = request(claudeEvent(1, "tool_result", { tool_name: "Edit", success: "true" }));
    expect((await read(sent, sent)).figures("s1").tool_calls).toBe(1);
  });

  test("a trace id of zeros is no trace", async () => {
    const event = claudeEvent(1, "tool_result", bash("c1"));
    const attributes = event.attributes.filter(({ key }) => key !== "session.id");
    const logs = await read(request({ ...event, attributes, traceId: "0".repeat(32) }));
    expect(logs.runs()).toMatchObject([{ id: "unknown_service" }]);
  });

  test("an event takes its producer and its session from its resource", async () => {
    const values = { "event.name": "tool_result", ...bash("c1") };
    const sent = request({ timeUnixNano: lines.nanos(1), attributes: lines.attributes(values) });
    const attributes = lines.attributes({ "service.name": "claude-code", "session.id": "s1" });
    sent.resourceLogs[0].resource = { attributes };
    expect((await read(sent)).calls("s1")).toMatchObject([{ tool: "Bash" }]);
  });

  test("skills and subagents are counted, but not a subagent's last tokens", async () => {
    const logs = await read(
      request(
        claudeEvent(1, "skill_activated", { "skill.name": "review" }),
        claudeEvent(2, "subagent_completed", { total_tokens: 500 }),
      ),
    );
    const expected = { skills: [{ name: "review" }], subagents: 1, input_tokens: null };
    expect(logs.figures("s1")).toMatchObject(expected);
  });
});

describe("Codex", () => {
  const call = { tool_name: "shell", call_id: "c1" };
  const completed = { "event.kind": "response.completed" };
  const counts = { input_token_count: "100", output_token_count: "10", tool_token_count: "110" };
  const events = request(
    codexEvent(1, "sse_event", completed),
    codexEvent(1, "sse_event", { ...completed, ...counts }),
    codexEvent(2, "tool_decision", { ...call, decision: "Approved", source: "User" }),
    codexEvent(3, "tool_result", { ...call, success: "true" }),
  );

  test("a response counts once, and times come from the attribute", async () => {
    const logs = await read(events);
    expect(logs.figures("s1")).toMatchObject({ usage_records: 1, input_tokens: 100 });
    expect(logs.calls("s1")).toMatchObject([{ time: at(2), verdict: "allow" }]);
  });

  test("a refused call did not run, though its result says that it succeeded", async () => {
    const refusal = codexEvent(2, "tool_decision", { ...call, decision: "denied" });
    const result = codexEvent(3, "tool_result", { ...call, success: "true" });
    const logs = await read(request(refusal, result));
    expect(logs.calls("s1")).toMatchObject([{ status: "denied", ran: false }]);
  });

  test("events repeated on a span are not counted again", async () => {
    const copies = events.resourceLogs[0].scopeLogs[0].logRecords;
    const span = lines.span("a", "", { "conversation.id": "s1" }, { events: copies });
    const logs = await read(events, lines.traces([span]));
    expect(logs.figures("s1")).toMatchObject({ tool_calls: 1, input_tokens: 100, spans: 1 });
  });

  test("a rollout gains the approval, and keeps its tokens and exit code", () => {
    const rollout = jsonl(
      codex.meta(0, "s1"),
      codex.count(1, tokens(100, 10)),
      codex.call(2, "c1"),
      codex.output(3, "c1", "Exit code: 1"),
    );
    return inEitherOrder({ "rollout.jsonl": rollout, "events.jsonl": jsonl(events) }, (logs) => {
      expect(logs.calls("s1")).toMatchObject([{ verdict: "allow", status: "error" }]);
      expect(logs.figures("s1")).toMatchObject({ usage_records: 1, input_tokens: 100 });
    });
  });
});

describe("Gemini CLI's own file", () => {
  const readGemini = (...objects) => readFiles({ "telemetry.log": indented(...objects) });
  const toolCall = (second, function_name, more = {}) =>
    geminiEvent(second, "gemini_cli.tool_call", { function_name, success: true, ...more });
  const response = (second, input) =>
    geminiEvent(second, "gemini_cli.api_response", {
      input_token_count: input,
      cached_content_token_count: 0,
    });

  test("a response repeated as a GenAI event counts once, and 0 is no count", async () => {
    const details = "gen_ai.client.inference.operation.details";
    const repeat = geminiEvent(1, details, genAi.usage(70, 0));
    const logs = await readGemini(response(1, 70), repeat, response(2, 0));
    expect(logs.figures("gemini-1")).toMatchObject({
      harness: "gemini-cli",
      usage_records: 1,
      input_tokens: 70,
      cache_read_tokens: null,
    });
  });

  test("0 is no count in the GenAI event either", async () => {
    const details = "gen_ai.client.inference.operation.details";
    const logs = await readGemini(response(1, 0), geminiEvent(1, details, genAi.usage(0, 0)));
    expect(logs.figures("gemini-1")).toMatchObject({ input_tokens: null, output_tokens: null });
  });

  test("calls that differ only in their arguments are both counted", async () => {
    const reads = ["a", "b"].map((path) => toolCall(1, "read_file", { function_args: path }));
    const logs = await readGemini(...reads);
    expect(logs.figures("gemini-1").tool_calls).toBe(2);
  });

  test("decisions, skills and subagents", async () => {
    const logs = await readGemini(
      toolCall(1, "shell", { decision: "reject", success: false }),
      toolCall(2, "edit", { decision: "modify", function_args: '{"name": "notes"}' }),
      toolCall(3, "activate_skill", { function_args: '{"name": "review"}' }),
      geminiEvent(4, "gemini_cli.agent.start", { agent_id: "a1" }),
      geminiEvent(5, "gemini_cli.agent.finish", { agent_id: "a1" }),
      geminiEvent(6, "gemini_cli.agent.start", {}),
      geminiEvent(7, "gemini_cli.agent.finish", {}),
    );
    expect(logs.calls("gemini-1").map(({ verdict }) => verdict)).toEqual([
      "deny",
      "transform",
      null,
    ]);
    const expected = { errored_results: 0, skills: [{ name: "review" }], subagents: 2 };
    expect(logs.figures("gemini-1")).toMatchObject(expected);
  });
});
