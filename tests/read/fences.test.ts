import { expect, test } from "vitest";
import { stringify } from "yaml";
import { action, actionLines, actionNames } from "../support/actions";
import { observe } from "../support/observatory";

const BOTH = ["act-1", "act-2"];
const indented = (number) => JSON.stringify(action(number), null, 2);
const namesIn = async (text) => actionNames(await observe({ output: text })).sort();

test.each([
  ["a rule of tildes", `~~~~~~~~\nharness 1.2\n${actionLines(1, 2)}`],
  ["a title among tildes", `~~~ Harness 1.2 ~~~\n${actionLines(1, 2)}`],
  ["a fenced command", `Started as\n\`\`\`sh\nharness run\n\`\`\`\n${actionLines(1, 2)}`],
  ["indented records", `~~~\nharness 1.2\n${indented(1)}\n${indented(2)}\n`],
  ["a fenced banner", `\`\`\`\nharness 1.2\n\`\`\`\n${actionLines(1, 2)}`],
  ["a stray fence", `harness 1.2\n${actionLines(1)}\`\`\`\n${actionLines(2)}`],
  ["a later fence of JSON", `harness 1.2\n${actionLines(1)}\`\`\`json\n${actionLines(2)}\`\`\``],
])("a log with %s keeps its records, and its other lines are reported", async (_, text) => {
  const observatory = await observe({ output: text });
  expect(actionNames(observatory).sort()).toEqual(BOTH);
  const [{ syntax, problems }] = observatory.items("sources");
  expect(syntax).toBe("json_lines");
  expect(problems[0]).toMatchObject({ line: 1, code: "invalid_json" });
});

test.each([
  ["a block", "note: |\n  ```sh\n  ls\n  ```\n"],
  ["quotes", 'note: "Run\n  ```sh ls"\n'],
])("YAML with a fence in %s keeps its records", async (_, note) => {
  expect(await namesIn(`${note}${stringify(action(1))}---\n${stringify(action(2))}`)).toEqual(BOTH);
});

const yamlFence = `\`\`\`yaml\n${stringify(action(1))}\`\`\`\n`;
const bareFence = `\`\`\`\n\n${actionLines(2)}\`\`\`\n`;
const bothAfter = (margin) => (yamlFence + bareFence).replace(/^/gm, margin);

test.each([
  ["an object in its prose", `Notes\n${yamlFence}{"as":"an aside"}\n${bareFence}`],
  ["a line of JSON in a bare fence", `Notes\n${bareFence}${yamlFence}`],
  ["an object in other code", `Notes\n\`\`\`js\n{"a":1}\n\`\`\`\n${yamlFence}${bareFence}`],
  ["front matter", `---\ntitle: "Notes"\n---\n${yamlFence}${bareFence}`],
  ["front matter and a list", `---\ntitle: "Notes"\n---\n1. Step\n${bothAfter("   ")}`],
  ["a step that quotes YAML", `---\ntitle: Notes\n---\n1. Set mode: 'fast'\n${bothAfter("   ")}`],
  ["quoted fences", `Notes\n${bothAfter("> ")}`],
])("Markdown with %s keeps its records", async (_, text) => {
  expect(await namesIn(text)).toEqual(BOTH);
});

const withNote = yamlFence.replace("\n", "\nnote: |\n    ```sh\n    ls\n    ```\n");
const withExample = `\`\`\`python\n\`\`\`json\n${actionLines(3)}\`\`\`\n\`\`\`\n`;
const leftOpen = `> \`\`\`yaml\n> a: 1\n`;

test.each([
  ["a fence inside a block of YAML text", `# Notes\n${withNote}\n${bareFence}`],
  ["the same with an anchor and a comment", withNote.replace("|", "&a | # why") + bareFence],
  ["the same with no language", `# Notes\n${withNote.replace("yaml", "")}\n${bareFence}`],
  ["an indented end to YAML", `${yamlFence.replace(/```\n$/, "    $&")}${bareFence}`],
  [
    "JSON before bare fences alone",
    `{"title":"Notes"}\n\n${yamlFence.replace("yaml", "")}${bareFence}`,
  ],
  ["a fence that ends with its quote", `${leftOpen}\nText\n${yamlFence}${bareFence}`],
  ["a fence right after such a quote", `${leftOpen}${yamlFence}${bareFence}`],
  ["an indented end to other code", `\`\`\`sh\nls\n    \`\`\`\n${yamlFence}${bareFence}`],
  ["an example within other code", `${withExample}Text\n${yamlFence}${bareFence}`],
  ["a stray end", `Text\n\`\`\`\n\nMore\n${yamlFence}${bareFence}`],
  ["JSON left open", `\`\`\`json\n${actionLines(2)}${yamlFence}`],
  ["a quote that stops at the opening", `> ${yamlFence}${bareFence}`],
  ["front matter in JSON", `{\n  "title": "Notes"\n}\n${yamlFence}${bareFence}`],
  ["a comment in MDX", `{/* A draft */}\n${yamlFence}${bareFence}`],
])("a .md file with %s keeps its records", async (_, text) => {
  const observatory = await observe({ "notes.md": text });
  expect(actionNames(observatory).sort()).toEqual(BOTH);
  expect(observatory.items("sources")[0].problems).toEqual([]);
});

test("a .md file of JSON keeps its record, whatever other code follows", async () => {
  const observatory = await observe({ "a.md": `${indented(1)}\n\`\`\`sh\nls\n\`\`\`\n` });
  expect(actionNames(observatory)).toEqual(["act-1"]);
});

test("a fence that is never closed is reported only if it hides others", async () => {
  const observatory = await observe({
    "a.md": `${bareFence}Title\n~~~~~\n${yamlFence}`,
    "b.md": `${bareFence}Title\n~~~~~\nText\n`,
    "c.md": `${bareFence}~~~md\n${yamlFence}~~~\n`,
    "d.md": `\`\`\`sh\nls\n${yamlFence}`,
    "e.md": `\`\`\`sh\nls\n${yamlFence}\`\`\`sh\nls\n\`\`\`\n`,
  });
  expect(actionNames(observatory)).toEqual(["act-2"]);
  expect(observatory.items("sources").map(({ problems }) => problems)).toMatchObject([
    [{ code: "invalid_markdown", line: 6 }],
    [],
    [],
    [{ code: "invalid_markdown", line: 1 }],
    [{ code: "invalid_markdown", line: 1 }],
  ]);
});
