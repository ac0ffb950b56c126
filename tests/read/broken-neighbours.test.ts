import { expect, test } from "vitest";
import { stringify } from "yaml";
import { action, actionLines, actionNames, range } from "../support/actions";
import { observe } from "../support/observatory";

const problemsOf = (observatory) => observatory.items("sources")[0].problems;
const pointersOf = (observatory) =>
  observatory.items("actions").map(({ source }) => source.pointer);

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
    expect(pointersOf(observatory)).toEqual(["", ""]);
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

const TORN = actionLines(9).trim();

test("a record is read after one that is torn anywhere, unless it could be a part of that", async () => {
  const tears = range(1, TORN.length - 1).filter((at) => !/[:,[]\s*$/.test(TORN.slice(0, at)));
  const lines = tears.map((at) => TORN.slice(0, at) + actionLines(100 + at));
  const observatory = await observe({ "a.jsonl": lines.join("") });
  expect(actionNames(observatory).sort()).toEqual(tears.map((at) => `act-${100 + at}`).sort());
  expect(problemsOf(observatory).map(({ line }) => line)).toEqual(range(1, tears.length));
});

test("a record inside a torn line is not taken for one of its own", async () => {
  const observatory = await observe({ "a.jsonl": `{"input": ${actionLines(1)}${actionLines(2)}` });
  expect(actionNames(observatory)).toEqual(["act-2"]);
});

test.each([
  ["<<<<<<< HEAD\n", "/1"],
  ["+", "/1"],
  ["NaN,\n", "/2"],
])("the noise %j in an array is reported, and moves no item", async (noise, pointer) => {
  const before = `[\n${indented(action(1))},\n`;
  const observatory = await observe({ "a.json": `${before}${noise}${indented(action(2))}\n]` });
  expect(pointersOf(observatory).sort()).toEqual(["/0", pointer]);
  expect(problemsOf(observatory)).toMatchObject([{ line: before.split("\n").length }]);
});

test("a printed list of two lines in a log opens no array", async () => {
  const log = `${actionLines(1)}[0.25 0.5\n 1.   0.75]\n[INFO] ${actionLines(2)}`;
  const observatory = await observe({ "a.jsonl": log });
  expect(pointersOf(observatory)).toEqual(["", ""]);
  expect(problemsOf(observatory)).toMatchObject([{ line: 3 }]);
});

test.each([
  ["a quote left open", "invalid_yaml", '"Read'],
  ["a bracket left open", "invalid_yaml", "[Read"],
  ["Latin-1", "invalid_encoding", "caf\xe9"],
])("an item of a YAML list with %s costs only itself", async (_, code, written) => {
  const list = stringify([action(1), action(2, { tool_name: "HERE" }), action(3)]);
  const text = `# Actions\n---\n${list.replace("HERE", written)}`;
  const observatory = await observe({ "a.yaml": Buffer.from(text, "latin1") });
  expect(pointersOf(observatory)).toEqual(["/0", "/2"]);
  expect(problemsOf(observatory)).toMatchObject([{ code }]);
  const { line } = observatory.items("actions")[1].source;
  expect(text.split("\n")[line - 1]).toContain("act-3");
});

test("a broken YAML list blames no item for an anchor that another has", async () => {
  const observatory = await observe({ "a.yaml": "- a: &x 1\n- a: *x\n- a: 1\n  a: 2\n" });
  expect(problemsOf(observatory)).toMatchObject([{ line: 4 }]);
});

test("Shift-JIS that hides a quote is reported as an encoding", async () => {
  const text = actionLines(1) + actionLines(2).replace("act-2", "\x95\\") + actionLines(3);
  const observatory = await observe({ "a.jsonl": Buffer.from(text, "latin1") });
  expect(problemsOf(observatory)).toMatchObject([{ code: "invalid_encoding", line: 2 }]);
});

test.each([
  ["a.log", `harness 1.2\n${actionLines(1)}\0\0\0\n${actionLines(2)}`],
  ["a.jsonl", `torn"}\n\0\0\0\n${actionLines(1, 2)}`],
  ["a.json", `Warning: slow disk\n${indented([action(1), action(2)])}`],
])("noise at the start of %s costs no record", async (name, text) => {
  expect(actionNames(await observe({ [name]: text }))).toEqual(["act-1", "act-2"]);
});

test("lines of JSON in an archive are not read", async () => {
  expect(actionNames(await observe({ "a.tar": `a.jsonl\0\0\0\n${actionLines(1)}` }))).toEqual([]);
});
