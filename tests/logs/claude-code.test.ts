import { describe, expect, test } from "vitest";
import { at, claude, jsonl, tokens } from "./support/lines";
import { inEitherOrder, read } from "./support/runs";

const s = claude("session-1");
const failed = (content) => ({ is_error: true, content });

describe("tokens", () => {
  test("a response on several lines counts once, with its largest counts", async () => {
    const logs = await read(
      s.reply(1, "m1", tokens(10, 2)),
      s.reply(2, "m1", tokens(10, 90)),
      s.reply(3, "m1", tokens(10, 2)),
    );
    expect(logs.figures("session-1")).toMatchObject({
      usage_records: 1,
      input_tokens: 10,
      output_tokens: 90,
      input_includes_cache: false,
      cache_read_tokens: null,
      cost: null,
    });
    expect(logs.run("session-1").output_tokens.sources).toMatchObject([
      { line: 2, pointer: "/message/usage/output_tokens" },
    ]);
  });

  test("a line with no id of a response counts once, though it is written again", async () => {
    const again = { timestamp: at(2) };
    const logs = await read(
      s.reply(1, undefined, tokens(10, 2)),
      s.reply(1, undefined, tokens(10, 5), again),
    );
    expect(logs.figures("session-1")).toMatchObject({ input_tokens: 10, output_tokens: 5 });
  });

  test("a final count that was never written is not made up", async () => {
    const long = [{ type: "text", text: "word ".repeat(5000) }];
    const logs = await read(s.reply(1, "m1", tokens(10, 1), {}, long));
    expect(logs.run("session-1").output_tokens).toMatchObject({ state: "reported", value: 1 });
  });

  test("a line that Claude Code made itself is no response", async () => {
    const local = s.reply(2, "m2", tokens(0, 0));
    local.message.model = "<synthetic>";
    const logs = await read(s.reply(1, "m1", tokens(3, 4)), local);
    expect(logs.figures("session-1")).toMatchObject({ usage_records: 1, models: ["model-a"] });
  });

  test("the cost that old versions wrote is an estimate", async () => {
    const priced = (second, costUSD) => s.reply(second, `m${second}`, tokens(1, 1), { costUSD });
    const logs = await read(priced(1, 0.1), priced(2, 0.2));
    expect(logs.run("session-1").cost).toMatchObject({ state: "estimated", value: 0.3 });
  });
});

describe("subagents", () => {
  const child = claude("session-1", { isSidechain: true, agentId: "agent-1" });
  const totals = { agentId: "agent-1", totalTokens: 999, usage: tokens(900, 99) };
  const copy = { type: "agent_progress", message: child.call(11, "c2", "Read") };

  test("a subagent's work counts in its own run, not again in its parent's", () =>
    inEitherOrder(
      {
        "parent.jsonl": jsonl(
          s.call(1, "c1", "Agent", { subagent_type: "Explore" }),
          { type: "progress", sessionId: "session-1", data: copy },
          s.result(20, "c1", {}, { toolUseResult: totals }),
        ),
        "child.jsonl": jsonl(child.call(11, "c2", "Read"), child.result(12, "c2")),
      },
      (logs) => {
        const counts = { tool_calls: 1, input_tokens: 1 };
        expect(logs.figures("session-1")).toMatchObject({ ...counts, subagents: 1, parent: null });
        expect(logs.figures("agent-1")).toMatchObject({ ...counts, parent: "session-1" });
        expect(logs.figures("agent-1").agent).toBe("Explore");
      },
    ));

  test("a subagent that a subagent starts is its child", async () => {
    const grandchild = claude("session-1", { isSidechain: true, agentId: "agent-2" });
    const logs = await read(
      child.call(1, "c1", "Agent"),
      grandchild.prompt(2),
      child.result(3, "c1", {}, { toolUseResult: { agentId: "agent-2" } }),
    );
    expect(logs.run("agent-2").parent).toBe("agent-1");
  });

  test("interleaved chains of version 1.0 are told apart", async () => {
    const side = claude("session-1", { isSidechain: true });
    const logs = await read(
      s.prompt(1),
      side.prompt(2, "First.", { parentUuid: null }),
      side.prompt(3, "Second.", { parentUuid: null }),
      side.call(4, "c1", "Read", {}, { parentUuid: "line-2" }),
      side.call(5, "c2", "Grep", {}, { parentUuid: "line-3" }),
      side.call(6, "c3", "Glob", {}, { parentUuid: "line-4" }),
    );
    expect(logs.calls("line-2").map(({ tool }) => tool)).toEqual(["Read", "Glob"]);
    expect(logs.figures("line-3")).toMatchObject({ parent: "session-1", tool_calls: 1 });
  });

  test("a spawn that failed validation started nothing", async () => {
    const logs = await read(s.call(1, "c1", "Task"), s.result(2, "c1", failed("Bad input")));
    expect(logs.figures("session-1")).toMatchObject({ subagents: 0, errored_results: 1 });
  });

  test("a background subagent has no status until its end arrives", async () => {
    const launch = (second, id) => [
      s.call(second, id, "Agent"),
      s.result(second + 1, id, {}, { toolUseResult: { agentId: id, status: "async_launched" } }),
    ];
    const end = "<task-notification><tool-use-id>c1</tool-use-id><status>completed</status>";
    const logs = await read(launch(1, "c1"), launch(3, "c2"), s.prompt(9, end));
    expect(logs.actions("session-1").map(({ status }) => status)).toMatchObject([
      { value: "success", sources: [{ line: 5 }] },
      { state: "unknown", reason: expect.stringContaining("background") },
    ]);
    expect(logs.figures("session-1").subagents).toBe(2);
  });
});

describe("skills", () => {
  const body = "Base directory for this skill: /skills/x";

  test("a Skill call and its body are one use", async () => {
    const logs = await read(
      s.call(1, "c1", "Skill", { skill: "review" }),
      s.result(2, "c1"),
      s.prompt(3, body, { isMeta: true, parentUuid: "line-2", sourceToolUseID: "c1" }),
      s.call(4, "c2", "Skill", { skill: "absent" }),
      s.result(5, "c2", failed("Unknown skill")),
    );
    expect(logs.figures("session-1").skills).toMatchObject([{ name: "review", count: 1 }]);
  });

  test("a Skill call may give the name as its command", async () => {
    const logs = await read(s.call(1, "c1", "Skill", { command: "review" }), s.result(2, "c1"));
    expect(logs.figures("session-1").skills).toMatchObject([{ name: "review", count: 1 }]);
  });

  test("a typed command is a skill only if a skill's body follows", async () => {
    const logs = await read(
      s.prompt(1, "<command-name>/compact</command-name>"),
      s.prompt(2, "<command-name>/deploy</command-name>", { parentUuid: "line-1" }),
      s.prompt(3, body, { isMeta: true, parentUuid: "line-2" }),
    );
    expect(logs.figures("session-1").skills).toMatchObject([{ name: "deploy", count: 1 }]);
  });

  test.each([
    ["a body that the user typed", body, { parentUuid: "line-1" }],
    ["the body of another line", body, { isMeta: true, parentUuid: "line-0" }],
    ["a prompt of its own", "Review the changes.", { isMeta: true, parentUuid: "line-1" }],
  ])("a command followed by %s is no skill", async (_title, text, more) => {
    const command = s.prompt(1, "<command-name>/deploy</command-name>");
    const logs = await read(command, s.prompt(2, text, more));
    expect(logs.figures("session-1").skills).toEqual([]);
  });
});

describe("outcomes", () => {
  const accepted = { permissionDecision: { decision: "accept", source: "config" } };
  const refusal = "The user doesn't want to proceed with this tool use.";

  test.each([
    [{}, {}, "success", null],
    [{}, accepted, "success", "allow"],
    [failed(refusal), {}, "denied", "deny"],
    [failed([{ type: "text", text: refusal }]), {}, "denied", "deny"],
    [failed("Permission to use Bash has been denied."), {}, "denied", "deny"],
    [failed("<tool_use_error>Permission to use Bash has been denied."), {}, "denied", "deny"],
    [failed("Permission for this action was denied."), {}, "denied", "deny"],
    [failed("Claude requested permissions to x, but you haven't granted it"), {}, "denied", "deny"],
    [failed("Not now."), { toolDenialKind: "permission-rule" }, "denied", "deny"],
    [failed("Try again."), { toolDenialKind: "automode-unavailable" }, "denied", "deny"],
    [failed("Try again."), { toolDenialKind: "automode-parsing-error" }, "denied", "deny"],
    [failed("Stopped."), { toolDenialKind: "interrupted" }, "error", null],
    [failed(`Exit code 1\n${refusal}`), {}, "error", null],
    [failed("Exit code 1\nPermission to use Bash has been denied."), {}, "error", null],
    [failed("ls: permission denied"), {}, "error", null],
    [{ content: refusal }, {}, "success", null],
  ])("%j with %j has status %s and verdict %s", async (block, more, status, verdict) => {
    const logs = await read(s.call(1, "c1", "Bash"), s.result(2, "c1", block, more));
    expect(logs.calls("session-1")).toMatchObject([{ status, verdict }]);
  });

  test.each([
    ["Permission to use Bash with command", "has been denied."],
    ["Claude requested permissions to run", "but you haven't granted it yet."],
  ])("%s is a denial however long the command that it quotes", async (start, end) => {
    const denial = failed(`${start} ${"echo a; ".repeat(500)} ${end}`);
    const logs = await read(s.call(1, "c1", "Bash"), s.result(2, "c1", denial));
    expect(logs.calls("session-1")).toMatchObject([{ status: "denied", ran: false }]);
  });

  test.each([
    [refusal, "human"],
    ["Permission to use Bash has been denied.", "harness"],
    ["Permission for this action was denied.", "harness"],
  ])("%j was decided by the %s", async (text, authority) => {
    const logs = await read(s.call(1, "c1", "Bash"), s.result(2, "c1", failed(text)));
    expect(logs.calls("session-1")).toMatchObject([{ authority }]);
  });

  test("a line's duration is a result's only where it has one result", async () => {
    const timed = (second, id) =>
      s.result(second, id, {}, { toolUseResult: { totalDurationMs: 7 } });
    const both = timed(5, "c2");
    both.message.content.push({ type: "tool_result", tool_use_id: "c3" });
    const calls = [1, 2, 3].map((second) => s.call(second, `c${second}`, "Agent"));
    const logs = await read(calls, timed(4, "c1"), both);
    expect(logs.calls("session-1").map((call) => call.duration_ms)).toEqual([7, null, null]);
  });

  test("a call with no result says so", async () => {
    const logs = await read(s.call(1, "c1", "Bash"));
    const [action] = logs.actions("session-1");
    expect(action.status).toMatchObject({
      state: "unavailable",
      reason: expect.stringMatching(/No result/),
    });
    expect(action.ran).toBe(false);
    expect(logs.figures("session-1").calls_without_result).toBe(1);
  });
});

describe("untidy files", () => {
  test("values are read whatever a tool made of them", async () => {
    const call = s.call(1, "c1", "Bash", {}, { timestamp: "2026-06-01 14:00:01+02:00" });
    call.type = "Assistant";
    call.message.usage = tokens("12", " 7");
    const logs = await read(call, s.result(2, "c1", { is_error: "true" }));
    expect(logs.calls("session-1")).toMatchObject([{ status: "error", time: at(1) }]);
    expect(logs.figures("session-1")).toMatchObject({ input_tokens: 12, output_tokens: 7 });
  });

  test("a count that cannot be read leaves its total unknown, and flags its line", async () => {
    const logs = await read(s.reply(1, "m1", tokens(100, 10)), s.reply(2, "m2", tokens(-5, 1)));
    const { input_tokens, output_tokens } = logs.run("session-1");
    expect(input_tokens).toMatchObject({ state: "unknown", sources: [{ line: 2 }] });
    expect(output_tokens.value).toBe(11);
    const record = logs.get(`records/${input_tokens.sources[0].record}`);
    expect(JSON.stringify(record)).toContain("usage.input_tokens is not a number");
  });

  test("a time with no zone is unknown, with the cause", async () => {
    const logs = await read(s.call(1, "c1", "Bash", {}, { timestamp: "2026-06-01T12:00:00" }));
    const unknown = { state: "unknown", reason: "The timestamp has no time zone" };
    expect(logs.actions("session-1")[0].time).toMatchObject(unknown);
    expect(logs.run("session-1").started).toMatchObject(unknown);
  });

  test("an unknown type of line is counted, and the file goes on", async () => {
    const logs = await read(s.prompt(1), { type: "hologram" }, s.call(2, "c1", "Read"));
    expect(logs.figures("session-1").tool_calls).toBe(1);
    expect(JSON.stringify(logs.get("sources"))).toContain("hologram");
  });
});
