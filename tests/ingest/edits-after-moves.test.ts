import { describe, expect, test } from "vitest";
import { action, actionLines, actionNames, audit } from "../support/actions";
import { jsonLines, observe } from "../support/observatory";

const edited = (retries_used) => jsonLines(action(1, { retries_used }), action(2));

const STEPS = {
  move: (observatory, file) => observatory.rename(file.name, (file.name += ".next")),
  edit: (observatory, file) => observatory.write({ [file.name]: edited(++file.edits) }),
};

describe.each([
  ["a.jsonl", ["act-1", "act-2"]],
  ["a.jsonl#act-1", ["act-1"]],
])("the reference %s finds its actions", (reference, names) => {
  test.each([
    "move edit",
    "move edit edit",
    "edit move edit",
    "move edit move edit",
    "move move edit move",
  ])("after: %s", async (steps) => {
    const observatory = await observe({ "a.jsonl": edited(0), "s.json": audit("s", [reference]) });
    const file = { name: "a.jsonl", edits: 0 };
    for (const step of steps.split(" ")) {
      await STEPS[step](observatory, file).ingest();
      expect(actionNames(observatory, "?slice=s").sort(), step).toEqual(names);
    }
    await observatory.ingest(["."], { rebuild: true });
    expect(actionNames(observatory, "?slice=s").sort()).toEqual(names);
  });
});

test("a former path finds a record that is edited between moves", async () => {
  const state = (iteration) => ({ loop_state: { loop_id: "loop-1", iteration } });
  const observatory = await observe({
    "a.json": state(1),
    "s.json": audit("s", [], { loop_state_ref: "a.json" }),
  });
  await observatory.rename("a.json", "b.json").ingest();
  await observatory.write({ "b.json": state(2) }).ingest();
  await observatory.rename("b.json", "c.json").ingest();
  await observatory.write({ "c.json": state(3) }).ingest();
  expect(observatory.items("findings?rule=reference-resolves")).toEqual([]);
  expect(observatory.items("records?slice=s&kind=loop_state")).toMatchObject([
    { source: { file: observatory.path("c.json") } },
  ]);
});

test("a former path does not find another action of the same id that takes its place", async () => {
  const observatory = await observe({
    "a.jsonl": actionLines(1),
    "s.json": audit("s", ["a.jsonl"]),
  });
  await observatory.rename("a.jsonl", "b.jsonl").ingest();
  const later = action(9, { action_id: "act-1" });
  await observatory.write({ "b.jsonl": edited(1) + jsonLines(later) }).ingest();
  expect(observatory.items("actions?slice=s")).toMatchObject([
    { time: { value: expect.stringContaining("09:00:01") } },
  ]);
});

test("a file that is still there does not lead to the edits of its copy", async () => {
  const files = { "a.jsonl": edited(0), "b.jsonl": edited(0) };
  const observatory = await observe({ ...files, "s.json": audit("s", ["b.jsonl#act-1"]) });
  await observatory.write({ "a.jsonl": edited(1), "b.jsonl": edited(2) }).ingest();
  expect(observatory.items("actions?slice=s")).toMatchObject([
    { source: { file: observatory.path("b.jsonl") } },
  ]);
});
