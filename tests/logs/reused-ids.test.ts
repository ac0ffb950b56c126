import { expect, test } from "vitest";
import { claude, codex, genAi, nanos, span, traces } from "./support/lines";
import { read } from "./support/runs";

const s = claude("s1");

test("a short id that comes again in a later response is another call", async () => {
  const logs = await read(
    s.call(1, "call_0", "Read"),
    s.result(2, "call_0"),
    s.call(3, "call_0", "Bash"),
    s.result(4, "call_0", { is_error: true }),
    s.call(5, "call_0", "Bash"),
  );
  expect(logs.calls("s1")).toMatchObject([
    { tool: "Read", status: "success" },
    { tool: "Bash", status: "error" },
    { tool: "Bash", status: null },
  ]);
});

test.each([
  ["after the first has ended", 3, 2],
  ["within the first", 2, 1],
])("a span with a short id again, %s", async (_, start, tool_calls) => {
  const times = { startTimeUnixNano: nanos(start), endTimeUnixNano: nanos(start + 1) };
  const first = span("a", "", genAi.tool("read_file", "call_0"));
  const second = span("b", "", genAi.tool("drop_table", "call_0"), times);
  expect((await read(traces([first, second]))).figures("trace-1")).toMatchObject({ tool_calls });
});

test("a short id that comes again in a rollout is another call", async () => {
  const logs = await read(
    codex.meta(0, "thread"),
    codex.call(1, "call_0"),
    codex.call(2, "call_0"),
    codex.output(3, "call_0", "Exit code: 1"),
  );
  expect(logs.calls("thread")).toMatchObject([
    { tool: "shell", status: null },
    { tool: "shell", status: "error" },
  ]);
});

test("two lines of one response are one call, even if one lacks its usage", async () => {
  const first = s.call(1, "call_0", "Read");
  const again = { ...first, uuid: "again", message: { ...first.message, usage: undefined } };
  expect((await read(first, again)).calls("s1")).toHaveLength(1);
});
