import { describe, expect, test } from "vitest";
import { at, codex, tokens } from "./support/lines";
import { read } from "./support/runs";

const { meta, turn, call, output, count, event, item } = codex;
const opening = [meta(0, "thread-1"), turn(1, "turn-a")];

describe("tokens", () => {
  test("a bad running total of cache reads takes nothing from their sum", async () => {
    const withCache = (cached_input_tokens) => ({ ...tokens(10, 5), cached_input_tokens });
    const logs = await read(opening, count(2, withCache(-1), withCache(4)));
    expect(logs.figures("thread-1")).toMatchObject({ cache_read_tokens: 4 });
  });

  test("a total that is sent again is not another response", async () => {
    const logs = await read(
      opening,
      event(2, "token_count", { info: null }),
      count(3, tokens(100, 10)),
      count(4, tokens(100, 10)),
      count(5, tokens(250, 30), tokens(150, 20)),
    );
    const expected = { usage_records: 2, input_tokens: 250, output_tokens: 30 };
    expect(logs.figures("thread-1")).toMatchObject(expected);
  });

  test("cached and reasoning tokens are parts, and are not added", async () => {
    const usage = { ...tokens(100, 10), cached_input_tokens: 60, reasoning_output_tokens: 4 };
    const logs = await read(opening, count(2, usage));
    expect(logs.figures("thread-1")).toMatchObject({
      input_tokens: 100,
      output_tokens: 10,
      cache_read_tokens: 60,
      cache_write_tokens: null,
      input_includes_cache: true,
    });
  });

  test("a counter that starts again after a resume loses nothing", async () => {
    const again = [turn(10, "turn-b"), count(11, tokens(100, 10))];
    const first = [count(2, tokens(100, 10)), count(3, tokens(300, 20), tokens(200, 10))];
    const logs = await read(opening, first, again);
    expect(logs.figures("thread-1")).toMatchObject({ usage_records: 3, input_tokens: 400 });
  });

  test("a usage record counts only in a turn with no token count", async () => {
    const record = (second, usage) =>
      codex.line(second, "token_usage_record", { response_id: `r${second}`, usage });
    const both = [record(2, tokens(100, 10)), count(3, tokens(100, 10))];
    const logs = await read(opening, both, turn(4, "turn-b"), record(5, tokens(7, 1)));
    expect(logs.figures("thread-1")).toMatchObject({ usage_records: 2, input_tokens: 107 });
  });
});

describe("calls", () => {
  const blocks = (...texts) => texts.map((text) => ({ type: "input_text", text }));
  const policy = "approval policy is Never; reject command";
  const notStarted = (reason) =>
    `exec_command failed for \`${"x".repeat(2000)}\`: CreateProcess { message: "Rejected(\\"${reason}\\")" }`;

  test.each([
    ["Wall time: 1 seconds\nProcess exited with code 0\nOutput:\nExit code: 1", "success"],
    ["Exit code: 2\nOutput:\n", "error"],
    [JSON.stringify({ output: "x".repeat(5000), metadata: { exit_code: 1 } }), "error"],
    [
      JSON.stringify({ output: '"metadata":{"exit_code":1}', metadata: { exit_code: 0 } }),
      "success",
    ],
    [blocks("Script failed\nOutput:\n", "Script error:\nTypeError"), "error"],
    [blocks("Script failed\nOutput:\n", `Script error:\n${policy}`), "denied"],
    [policy, "denied"],
    ["exec command rejected by user", "denied"],
    ["Exit code: 0\nOutput:\npatch rejected by user", "success"],
    [
      "patch rejected: writing outside of the project; rejected by user approval settings",
      "denied",
    ],
    [notStarted("rejected by user"), "denied"],
    [notStarted("`rm -f x` rejected: blocked by policy"), "denied"],
    [notStarted("Failed to create unified exec process"), "error"],
    ["apply_patch verification failed: no such file", "error"],
    [JSON.stringify({ job: "nightly", metadata: { exit_code: 3 } }), null],
    ["patch rejected: empty patch", "error"],
    [JSON.stringify({ ok: 1, output: "x", metadata: { exit_code: 1 } }), "error"],
    ["Exit code: -1\nOutput:\n", "error"],
    ["Exit code: 0\nOutput:\nProcess running", "success"],
    ["The log ends with:\nExit code: 1", null],
    [blocks("Script completed\nOutput:\n"), "success"],
    [notStarted("This action was rejected due to unacceptable risk"), "denied"],
    [JSON.stringify({ output: policy, metadata: { exit_code: 1 } }), "denied"],
    [JSON.stringify({ output: policy, metadata: { exit_code: 0 } }), "success"],
    ["Plan updated", null],
  ])("output %# has the right status", async (text, status) => {
    const logs = await read(opening, call(2, "c1"), output(3, "c1", text));
    const verdict = status === "denied" ? "deny" : null;
    expect(logs.calls("thread-1")).toMatchObject([{ status, verdict }]);
  });

  test.each([
    ["exec command rejected by user", { authority: "human" }],
    [policy, { authority: "harness" }],
    ["Exit code: 0\nWall time: 1.5 seconds\nOutput:\n", { duration_ms: 1500 }],
  ])("the output %j gives %j", async (text, expected) => {
    const logs = await read(opening, call(2, "c1"), output(3, "c1", text));
    expect(logs.calls("thread-1")).toMatchObject([expected]);
  });

  test.each([
    ["exec_command_end", { exit_code: 1, status: "completed" }, "error"],
    ["patch_apply_end", { success: true }, "success"],
    ["patch_apply_end", { success: false }, "error"],
    ["patch_apply_end", { success: false, status: "declined" }, null],
    ["mcp_tool_call_end", { result: { Ok: { isError: false } } }, "success"],
    ["mcp_tool_call_end", { result: { Ok: { isError: true } } }, "error"],
    ["mcp_tool_call_end", { result: { Err: "Timed out" } }, "error"],
  ])("%s with %j has the status %s", async (type, values, status) => {
    const logs = await read(opening, call(2, "c1"), event(3, type, { call_id: "c1", ...values }));
    expect(logs.calls("thread-1")).toMatchObject([{ status }]);
  });

  test("a call that the model completed has no result until its output comes", async () => {
    const made = item(2, "custom_tool_call", { call_id: "c1", name: "exec", status: "completed" });
    const logs = await read(opening, made);
    expect(logs.calls("thread-1")).toMatchObject([{ status: null, ran: false }]);
  });

  test("an end event adds detail to a call, and is not another", async () => {
    const end = (id, status) => event(3, "exec_command_end", { call_id: id, status });
    const logs = await read(
      opening,
      [call(2, "c1"), end("c1", "failed"), output(4, "c1", "No such file")],
      [call(5, "c2"), end("c2", "declined"), output(6, "c2", "Could not start")],
    );
    expect(logs.calls("thread-1")).toMatchObject([
      { status: "error" },
      { status: null, verdict: null },
    ]);
  });

  test.each([
    [{ secs: 1, nanos: 5e8 }, 1500],
    [{}, null],
  ])("the duration %j is %s ms", async (duration, ms) => {
    const end = event(3, "exec_command_end", { call_id: "c1", duration });
    const logs = await read(opening, call(2, "c1"), end);
    expect(logs.calls("thread-1")).toMatchObject([{ duration_ms: ms }]);
  });

  test("a command that goes on takes its duration from its end", async () => {
    const yielded = "Wall time: 1 seconds\nProcess running with session ID 7\nOutput:\n";
    const end = event(62, "exec_command_end", { call_id: "c1", duration: { secs: 60 } });
    const logs = await read(opening, call(2, "c1"), output(3, "c1", yielded), end);
    expect(logs.calls("thread-1")).toMatchObject([{ duration_ms: 60_000 }]);
  });

  test.each([
    ["mcp__github__", "search", "mcp__github__search"],
    ["mcp__slack", "search", "mcp__slack__search"],
    ["mcp__slack", "mcp__slack__search", "mcp__slack__search"],
    ["agents", "spawn_agent", "spawn_agent"],
    [undefined, "shell <arg>cat notes.txt</arg>", null],
  ])("a call in the namespace %s to %s is of the tool %s", async (namespace, name, tool) => {
    const made = codex.item(2, "function_call", { call_id: "c1", namespace, name });
    expect((await read(opening, made)).calls("thread-1")).toMatchObject([{ tool }]);
  });

  test("calls with no id are each counted", async () => {
    const search = item(2, "web_search_call", { status: "completed" });
    const logs = await read(opening, search, search);
    const searched = { tool: "web_search", status: "success" };
    expect(logs.calls("thread-1")).toMatchObject([searched, searched]);
  });

  test("only a spawn that returns an agent started one", async () => {
    const logs = await read(
      opening,
      [call(2, "c1", "spawn_agent"), output(3, "c1", "That is not allowed here.")],
      [call(4, "c2", "spawn_agent"), output(5, "c2", '{"agent_id":"thread-2"}')],
    );
    expect(logs.figures("thread-1")).toMatchObject({ subagents: 1, errored_results: 0 });
  });

  test("a skill counts where the user names it, not where it is on offer", async () => {
    const message = (role, name) =>
      item(2, "message", { role, content: blocks(`<skill>\n<name>${name}</name>`) });
    const logs = await read(opening, message("developer", "offered"), message("user", "named"));
    expect(logs.figures("thread-1").skills).toMatchObject([{ name: "named", count: 1 }]);
  });

  test("a skill counts once in each turn, and a name in a prompt is none", async () => {
    const user = (second, text) => item(second, "message", { role: "user", content: blocks(text) });
    const named = (second) => user(second, "<skill><name>review</name>");
    const later = [turn(4, "turn-b"), named(5), user(6, "Rename <name>ann</name>.")];
    const logs = await read(opening, named(2), named(3), later);
    expect(logs.figures("thread-1").skills).toMatchObject([{ name: "review", count: 2 }]);
  });

  test("what rollouts cannot record is given as the reason", async () => {
    const logs = await read(opening, call(2, "c1"), output(3, "c1", "Exit code: 0"));
    expect(logs.actions("thread-1")[0].verdict.reason).toBe(
      "Codex rollouts do not record approvals",
    );
    expect(logs.run("thread-1").cost.reason).toBe("Codex rollouts do not record cost");
  });
});

test("the earliest layout gives calls, and no times, tokens or skills", async () => {
  const bare = [call(1, "c1"), output(2, "c1", "Exit code: 0")].map(({ payload }) => payload);
  const header = { id: "early", timestamp: at(0), instructions: null };
  const logs = await read(header, { record_type: "state" }, bare);
  expect(logs.calls("early")).toMatchObject([{ tool: "shell", status: "success", time: null }]);
  const expected = { started: at(0), ended: null, input_tokens: null, skills: null };
  expect(logs.figures("early")).toMatchObject(expected);
});

test("a rollout that lost its first line is still read", async () => {
  const logs = await read(turn(1, "turn-a"), call(2, "c1"));
  expect(logs.get("runs").items).toMatchObject([{ harness: "codex", tool_calls: { value: 1 } }]);
});
