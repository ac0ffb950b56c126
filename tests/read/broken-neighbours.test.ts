import { expect, test } from "vitest";
import { stringify } from "yaml";
import { action, actionLines, actionNames } from "../support/actions";
import { observe } from "../support/observatory";

const problemsOf = (observatory) => observatory.items("sources")[0].problems;

test.each([
  ["with nothing", "", "", ""],
  ["with a comma, in an array", "[ ", ", ", " ]"],
])("a broken record costs only itself among those joined %s", async (_, start, joint, end) => {
  const records = [1, 2, 3, 4].map((number) => JSON.stringify(action(number), null, 2));
  for (const at of [1, 3]) records[at] = records[at].replace('"execution"', '"execution');
  const observatory = await observe({ "a.json": start + records.join(joint) + end });
  expect(actionNames(observatory)).toEqual(["act-1", "act-3"]);
  expect(problemsOf(observatory)).toHaveLength(2);
});

test.each(["[build src/*.ts] done", "[GET http://localhost/x] 200", "[2026-03-02 09:00 //] up"])(
  "the line %s in a log costs only itself",
  async (noise) => {
    const log = `${actionLines(1)}${noise}\nmore noise\n${actionLines(2)}`;
    const observatory = await observe({ "a.jsonl": log });
    expect(observatory.items("actions").map(({ source }) => source.pointer)).toEqual(["", ""]);
    expect(problemsOf(observatory).map(({ line }) => line)).toEqual([2, 3]);
  },
);

const indented = (value) => JSON.stringify(value, null, 2);
const fenced = (language) => (record) =>
  `Voil\xe0:\n\`\`\`${language}\n${indented(record)}\n\`\`\`\n`;

test.each([
  ["an indented array", "a.json", indented],
  ["an array on one line", "a.json", JSON.stringify],
  ["YAML", "a.yaml", (records) => records.map((record) => stringify(record)).join("---\n")],
  ["Markdown", "a.md", (records) => records.map(fenced("json")).join("")],
  ["fences with no language", "a.md", (records) => records.map(fenced("")).join("")],
])("a record in Latin-1 costs only itself in %s", async (_, name, save) => {
  const text = save([action(1), action(2, { tool_name: "caf\xe9" }), action(3)]);
  const observatory = await observe({ [name]: Buffer.from(text, "latin1") });
  expect(actionNames(observatory)).toEqual(["act-1", "act-3"]);
  const line = text.split("\n").findIndex((each) => each.includes("caf")) + 1;
  expect(problemsOf(observatory)).toMatchObject([{ code: "invalid_encoding", line }]);
});

test("a replacement character that was saved as one is text like any other", async () => {
  const observatory = await observe({ "a.json": action(1, { tool_name: "caf\uFFFD" }) });
  expect(observatory.items("actions")[0].tool.value).toBe("caf\uFFFD");
});

test.each(["[INFO]", "[2026-03-02T09:14:05Z] [worker-1]", "[7]", "[GET http://localhost/*]"])(
  "a record after the label %s is read",
  async (label) => {
    const observatory = await observe({ "a.jsonl": `${actionLines(1)}${label} ${actionLines(2)}` });
    expect(actionNames(observatory)).toEqual(["act-1", "act-2"]);
    expect(problemsOf(observatory)).toEqual([]);
  },
);
