import { closeSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { LargeDocuments } from "@/lib/ingest/reading/large-documents";
import { openFile } from "@/lib/ingest/reading/open";
import { range } from "../support/actions";
import { jsonLines, Observatory } from "../support/observatory";

const yamlOf = (count) =>
  range(1, count)
    .map((n) => `k${n}: 1\n`)
    .join("");
const jsonOf = (count) => JSON.stringify({ values: range(1, count) }, null, 1);
const longJson = jsonLines({ output: "x".repeat(5_000_000) });

/** For each document of a file, whether the other threads had to wait meanwhile. */
async function turnsIn(name, text) {
  const file = new Observatory().write({ [name]: text }).path(name);
  const descriptor = openFile(file);
  onTestFinished(() => closeSync(descriptor));

  const turn = new Int32Array(new SharedArrayBuffer(4));
  const large = new LargeDocuments(turn);
  const turns = [];
  const request = { path: file, descriptor, size: text.length, awaitsEnd: false, onBytes() {} };
  await large.read(request, { document: () => turns.push(turn[0] !== 0), problem: expect.fail });
  large.endTurn();
  expect(turn[0]).toBe(0);
  return turns;
}

test.each([
  ["long JSON", "a.jsonl", longJson],
  ["JSON with many values", "a.json", jsonOf(250_000)],
  ["YAML with many values", "a.yaml", yamlOf(31_000)],
  ["such YAML in a bare fence", "a.md", `# Notes\n\n\`\`\`\n${yamlOf(31_000)}\`\`\`\n`],
])("%s is parsed by one thread at a time", async (_, name, text) => {
  expect(await turnsIn(name, text)).toEqual([true]);
});

test.each([
  ["JSON", "a.json", jsonOf(1000).repeat(300)],
  ["YAML", "a.yaml", `${yamlOf(1000)}---\n`.repeat(40)],
])("as many values in small %s documents keep no thread waiting", async (_, name, text) => {
  expect(new Set(await turnsIn(name, text))).toEqual(new Set([false]));
});

test("the turn is given up before the rest of a log", async () => {
  const shortLines = jsonLines({ output: "x".repeat(10_000) }).repeat(300);
  const turns = await turnsIn("a.jsonl", longJson + shortLines);
  expect([turns[0], turns.at(-1)]).toEqual([true, false]);
});
