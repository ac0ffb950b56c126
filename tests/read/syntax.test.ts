import { expect, test } from "vitest";
import { observe } from "../support/observatory";

const FIELDS = ["execution_id: e", "task_id: s", "pattern_selected: single_agent"];
const lines = (indent = "") => `${FIELDS.join(`\n${indent}`)}\n`;

test.each([
  ["a byte-order mark", `\uFEFF${lines()}`],
  ["a schema", `$schema: audit.json\n${lines()}`],
  ["a wide dash", `-   ${lines("    ")}`],
  ["a dash on its own line", `-\n  ${lines("  ")}`],
  ["an indented dash", `  - ${lines("    ")}`],
  ["an anchor", `- &audit\n  ${lines("  ")}`],
])("YAML that starts with %s is read under any name", async (_, text) => {
  const observatory = await observe({ "records.txt": text });
  expect(observatory.items("slices")).toMatchObject([{ id: "s" }]);
});

test.each([
  ["a.md", "[//]: # (generated)"],
  ["a.mdx", "{/* generated */}"],
])("%s that opens with %s is Markdown, however late its fence", async (name, comment) => {
  const text = `${comment}\n\n${"Some words.\n".repeat(2000)}\n~~~yaml\n${lines()}~~~\n`;
  const observatory = await observe({ [name]: text });
  expect(observatory.items("sources")).toMatchObject([{ records: 1, problems: [] }]);
});

test("text after the end of a YAML document is reported, not passed over", async () => {
  const observatory = await observe({ "a.yaml": `${lines()}... more: text\n` });
  expect(observatory.items("sources")).toMatchObject([{ problems: [{ code: "invalid_yaml" }] }]);
});

test("JSON that opens with a comment is JSON, though it is named like Markdown", async () => {
  const text = '{ /* a */ "execution_id": "e", "task_id": "s", "cost": { /* none */ } }';
  expect((await observe({ "a.md": text })).items("slices")).toMatchObject([{ id: "s" }]);
});

test("a list item with a closed quote does not hide the fence under it", async () => {
  const text = `-   Status: "done"\n\n    ~~~yaml\n    ${lines("    ")}~~~\n`;
  expect((await observe({ "notes.txt": text })).items("slices")).toMatchObject([{ id: "s" }]);
});
