import { expect, test } from "vitest";
import { at, codex, jsonl, tokens } from "./support/lines";
import { inEitherOrder } from "./support/runs";

const { meta, turn, call, output, count } = codex;

const work = (second) => [
  turn(second, "turn-a"),
  call(second, "c1"),
  output(second, "c1", "Exit code: 0"),
  count(second, tokens(100, 10)),
];
const branch = (id, second, header) =>
  jsonl(
    meta(second, id, header),
    meta(second, "parent"),
    work(second),
    turn(second + 1, `turn-of-${id}`),
    count(second + 2, tokens(130, 15), tokens(30, 5)),
  );
const parent = jsonl(meta(0, "parent"), work(1));
const forked = { forked_from_id: "parent" };
const spawned = { source: { subagent: { thread_spawn: { parent_thread_id: "parent" } } } };

test.each([
  ["fork", forked, { forked_from: "parent", parent: null }],
  ["subagent", spawned, { forked_from: null, parent: "parent" }],
])("a %s leaves out the turns of its parent", (_title, header, lineage) =>
  inEitherOrder({ "z.jsonl": parent, "a.jsonl": branch("child", 20, header) }, (logs) => {
    expect(logs.figures("parent")).toMatchObject({ input_tokens: 100, ended: at(1) });
    expect(logs.calls("parent")).toMatchObject([{ time: at(1) }]);
    expect(logs.figures("child")).toMatchObject({ ...lineage, input_tokens: 30, tool_calls: 0 });
  }),
);

test("two forks of an absent parent count its turns once", () => {
  const files = {
    "z.jsonl": branch("older", 20, forked),
    "a.jsonl": branch("newer", 40, forked),
  };
  return inEitherOrder(files, (logs) => {
    expect(logs.figures("older")).toMatchObject({ input_tokens: 130, tool_calls: 1 });
    expect(logs.figures("newer")).toMatchObject({ input_tokens: 30, tool_calls: 0 });
  });
});

test("a replayed usage record with no id counts once", () => {
  const record = (second) => codex.line(second, "token_usage_record", { usage: tokens(7, 1) });
  const rollout = (id, second, header) =>
    jsonl(meta(second, id, header), turn(second, "turn-a"), record(second));
  const files = { "z.jsonl": rollout("parent", 0), "a.jsonl": rollout("child", 20, forked) };
  return inEitherOrder(files, (logs) => expect(logs.figures("parent").input_tokens).toBe(7));
});

test("a numbered turn is no replay of its parent's turn of that number", () => {
  const rollout = (id, second, header) =>
    jsonl(meta(second, id, header), turn(second, "1"), call(second, `call-of-${id}`));
  const files = { "z.jsonl": rollout("parent", 0), "a.jsonl": rollout("child", 20, spawned) };
  return inEitherOrder(files, (logs) => expect(logs.calls("child")).toHaveLength(1));
});

test("a subagent that reuses its parent's short call id keeps its own call", () => {
  const child = jsonl(meta(20, "child", spawned), turn(21, "turn-b"), call(22, "c1", "patch"));
  return inEitherOrder({ "parent.jsonl": parent, "child.jsonl": child }, (logs) => {
    expect(logs.calls("child")).toMatchObject([{ tool: "patch", status: null }]);
  });
});
