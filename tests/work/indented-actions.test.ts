import { expect, test } from "vitest";
import { forget } from "@/lib/ingest/history/forget";
import { action, audit, range } from "../support/actions";
import { observe } from "../support/observatory";
import { selectValue } from "../support/sql";

const ACTIONS = range(1, 200).map((number) => action(number));

function lineOfTool(observatory, name) {
  const { source } = observatory.items("actions").find((item) => item.name === name);
  const pointer = `${source.pointer}/tool_name`;
  return observatory.get(`records/${source.record}?pointer=${pointer}`).source.line;
}

function lineWrittenAt(actions, index) {
  const lines = JSON.stringify(actions, null, 2).split("\n");
  return lines.flatMap((text, at) => (text.includes('"tool_name"') ? at + 1 : []))[index];
}

test("indented actions share one layout, and each field is cited at its own line", async () => {
  const observatory = await observe({ "a.json": ACTIONS });
  expect(selectValue(observatory.database, "SELECT count(*) FROM layouts")).toBe(1);
  expect(selectValue(observatory.database, "SELECT max(length(lines)) FROM records")).toBe(1);
  expect(lineOfTool(observatory, "act-150")).toBe(lineWrittenAt(ACTIONS, 149));

  const { tool_name, ...others } = ACTIONS[149];
  const reordered = ACTIONS.with(149, { ...others, tool_name });
  await observatory.write({ "a.json": reordered }).ingest();
  expect(lineOfTool(observatory, "act-150")).toBe(lineWrittenAt(reordered, 149));
  expect(lineOfTool(observatory, "act-151")).toBe(lineWrittenAt(reordered, 150));
});

test("forget takes the layouts that only its records had", async () => {
  const observatory = await observe({ "a.json": ACTIONS, "s.json": audit("s", ["act-1"]) });
  await forget({ database: observatory.database, source: observatory.path("s.json") });
  expect(selectValue(observatory.database, "SELECT count(*) FROM layouts")).toBe(1);
  expect(lineOfTool(observatory, "act-2")).toBe(lineWrittenAt(ACTIONS, 1));
});

test("a layout holds no key of a withheld value", async () => {
  const withheld = { arguments: { zebrapantry: { inner: 1 }, list: [{ zebrapantry: 2 }] } };
  const observatory = await observe({ "a.json": [action(1, withheld)] });
  expect(selectValue(observatory.database, "SELECT lines FROM layouts")).toContain('"arguments"');
  expect(observatory.bytes().includes("zebrapantry")).toBe(false);
});
