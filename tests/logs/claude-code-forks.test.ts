import { expect, test } from "vitest";
import { at, claude, jsonl, tokens } from "./support/lines";
import { inEitherOrder, read } from "./support/runs";

const s = claude("session-1");
const start = (lines) => [lines.prompt(1), lines.call(2, "c1", "Read"), lines.result(3, "c1")];
const [original, fork] = [claude("z-original"), claude("a-fork")];
const forkFile = jsonl(start(fork), fork.call(50, "c3", "Edit"));

test.each([
  ["stops there", []],
  ["goes on first", [original.call(4, "c2", "Grep")]],
])("copied lines count for the original, which %s", (_title, rest) =>
  inEitherOrder({ "z.jsonl": jsonl(start(original), rest), "a.jsonl": forkFile }, (logs) => {
    expect(logs.figures("z-original").tool_calls).toBe(1 + rest.length);
    expect(logs.calls("a-fork")).toMatchObject([{ tool: "Edit" }]);
    expect(logs.figures("a-fork")).toMatchObject({
      forked_from: "z-original",
      usage_records: 1,
      started: at(50),
    });
  }),
);

test("a fork that copies only the later turns is still found", () => {
  const later = (lines) => [lines.prompt(10), lines.call(11, "c2", "Grep")];
  const files = {
    "z.jsonl": jsonl(start(original), later(original)),
    "a.jsonl": jsonl(later(fork), fork.call(50, "c3", "Edit")),
  };
  return inEitherOrder(files, (logs) => {
    expect(logs.calls("a-fork")).toMatchObject([{ tool: "Edit" }]);
  });
});

test("a fork that names its original leaves it the copied lines, whichever goes on first", async () => {
  const stated = claude("a-fork", { forkedFrom: { sessionId: "z-original" } });
  const logs = await read(
    [...start(original), original.call(60, "c2", "Grep")],
    [...start(stated), stated.call(50, "c3", "Edit")],
  );
  expect(logs.calls("a-fork")).toMatchObject([{ tool: "Edit" }]);
});

test("a fork of a fork comes from the run whose lines it copied last", async () => {
  const second = claude("b-fork");
  const logs = await read(
    start(original),
    [...start(fork), fork.call(50, "c3", "Edit")],
    [...start(second), second.call(50, "c3", "Edit"), second.call(60, "c4", "Grep")],
  );
  expect(logs.run("b-fork").forked_from).toBe("a-fork");
});

test("a copied call that has no id counts for the original alone", async () => {
  const unnamed = (lines) => [lines.prompt(1), lines.call(2, undefined, "Read")];
  const logs = await read(unnamed(original), unnamed(fork), fork.call(50, "c3", "Edit"));
  expect(logs.calls("z-original")).toMatchObject([{ tool: "Read" }]);
  expect(logs.calls("a-fork")).toMatchObject([{ tool: "Edit" }]);
});

test("sessions whose responses are only numbered are no forks of each other", async () => {
  const other = claude("session-2");
  const logs = await read(
    [s.prompt(1), s.reply(2, "1", tokens(10, 1))],
    [other.prompt(3), other.reply(4, "1", tokens(20, 2))],
  );
  expect(logs.figures("session-2")).toMatchObject({ forked_from: null, input_tokens: 20 });
});

test("unrelated sessions that reuse short ids stay apart", async () => {
  const other = claude("session-2", { uuid: "another-line" });
  const logs = await read(s.call(1, "call_1", "Read"), other.call(1, "call_1", "Edit"));
  expect(logs.calls("session-1")).toMatchObject([{ tool: "Read" }]);
  expect(logs.calls("session-2")).toMatchObject([{ tool: "Edit" }]);
});
