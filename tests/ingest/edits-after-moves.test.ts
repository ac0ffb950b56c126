import { expect, test } from "vitest";
import { action, actionNames, audit } from "../support/actions";
import { jsonLines, observe } from "../support/observatory";

const state = (iteration) => ({ loop_state: { loop_id: "loop-1", iteration } });

test("an action that is edited after a move is found by its id, and not by its former path", async () => {
  const observatory = await observe({
    "a.jsonl": jsonLines(action(1), action(2)),
    "path.json": audit("by-path", ["a.jsonl"]),
    "id.json": audit("by-id", ["act-1", "act-2"]),
  });
  await observatory.rename("a.jsonl", "b.jsonl").ingest();
  const edited = jsonLines(action(1, { retries_used: 1 }), action(2));
  await observatory.write({ "b.jsonl": edited }).ingest();
  expect(actionNames(observatory, "?slice=by-id").sort()).toEqual(["act-1", "act-2"]);
  expect(actionNames(observatory, "?slice=by-path")).toEqual(["act-2"]);
});

test("a former path does not lead to the edit of a record that began as its twin", async () => {
  const observatory = await observe({
    "one/l.json": state(1),
    "two/l.json": state(1),
    "s.json": audit("two", [], { loop_state_ref: "two/l.json" }),
  });
  await observatory.rename("two/l.json", "two/m.json").ingest();
  await observatory.write({ "one/l.json": state(2), "two/m.json": state(3) }).ingest();
  const files = observatory.items("records?slice=two").map(({ source }) => source.file);
  expect(files).toEqual([observatory.path("s.json")]);
});

test.each(["b.json", "c.json"])(
  "a former path finds a version that returns in %s",
  async (file) => {
    const observatory = await observe({
      "a.json": state(1),
      "s.json": audit("s", [], { loop_state_ref: "a.json" }),
    });
    await observatory.rename("a.json", "b.json").ingest();
    await observatory.write({ "b.json": state(2) }).ingest();
    expect(observatory.items("records?slice=s&kind=loop_state")).toEqual([]);
    await observatory.write({ [file]: state(1) }).ingest();
    expect(observatory.items("records?slice=s&kind=loop_state")).toMatchObject([
      { source: { file: observatory.path(file) } },
    ]);
  },
);
