import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { LIMITS } from "@/lib/model/limits";
import { action, actionLines, actionNames, range } from "../support/actions";
import { run } from "../support/command-line";
import { Observatory, observe } from "../support/observatory";
import { transcript } from "../support/transcripts";

const MIB = 1024 * 1024;
const PRINT_PEAK = "process.on('exit', () => console.error(process.resourceUsage().maxRSS))";
const node = [process.execPath, "--import", `data:text/javascript,${PRINT_PEAK}`];

const past = (limit, text, each = 1) => text.repeat(LIMITS[limit].most / each + 1);
const kibibyte = "x".repeat(1024);
const laughs = range(1, 12).map((n) => `a${n}: &a${n} [${`*a${n - 1}, `.repeat(9)}]`);

async function ingestMeasured(files) {
  const observatory = new Observatory().write({ ...files, "z.jsonl": actionLines(1) });
  const { stdout, stderr } = await run(observatory, ["ingest", ".", "--json"], { node });
  const peak = Number(stderr.trim().split("\n").at(-1)) * 1024;
  expect(peak).toBeLessThan(512 * MIB);
  const result = { ...JSON.parse(stdout), names: actionNames(observatory) };
  observatory.close();
  return result;
}

test.each([
  ["line_length", "a.jsonl", () => `{"a": "${past("line_length", "x")}"}\n`],
  [
    "json_document_size",
    "a.json",
    () => `{"a": [\n${past("json_document_size", ` "${kibibyte}",\n`, 1024)} ]\n}`,
  ],
  ["json_values", "a.json", () => `{"a": [${past("json_values", "{},")}{}]}`],
  ["nesting", "a.json", () => `{"a": ${"[".repeat(1e5)}${"]".repeat(1e5)}}`],
  ["nesting", "a.yaml", () => `a: ${"[".repeat(1e5)}${"]".repeat(1e5)}`],
  [
    "yaml_document_size",
    "a.yaml",
    () => `a: |\n${past("yaml_document_size", ` ${kibibyte}\n`, 1024)}`,
  ],
  ["yaml_values", "a.yaml", () => past("yaml_values", "- a\n")],
  ["yaml_aliases", "a.yaml", () => ["a0: &a0 [x]", ...laughs].join("\n")],
  [
    "gzip_expansion",
    "a.jsonl.gz",
    () => Buffer.concat(Array(999).fill(gzipSync(" ".repeat(MIB) + "\n"))),
  ],
])("past %s, %s is refused by name inside 512 MB", async (limit, name, make) => {
  const { problems, names } = await ingestMeasured({ [name]: make() });
  const message = expect.stringContaining(`${limit} limit of ${LIMITS[limit].most}`);
  expect(problems).toMatchObject([{ file: name, code: `limit_${limit}`, message }]);
  expect(names).toEqual(["act-1"]);
});

test("a kept value past text_length is withheld and flagged, and its record is stored", async () => {
  const tool_name = past("text_length", "x");
  const observatory = await observe({ "a.json": action(1, { tool_name }) });
  const [{ message }] = observatory.items("findings?rule=schema-valid");
  expect(message).toContain("tool_name is withheld: over the text_length limit");
  expect(observatory.bytes().includes(kibibyte)).toBe(false);
});

test("text that makes a careless pattern backtrack without end is passed over", async () => {
  const { files } = await ingestMeasured({
    "blank.html": `${"\n".repeat(100)}<html>`,
    "tildes.md": `${"~".repeat(MIB)}\`\n`,
  });
  expect(files).toMatchObject({ read: 1, unrecognised: 2 });
});

test("a transcript line of 40 MB is read", async () => {
  const text = transcript("run-1", { tools: ["Read"] }).replace(
    '"ok"',
    `"${"é".repeat(20 * MIB)}"`,
  );
  const { problems, records } = await ingestMeasured({ "run.jsonl": text });
  expect(problems).toEqual([]);
  expect(records.added).toBe(3);
});

const padded = (count) =>
  range(1, count).map((n) => JSON.stringify(action(n + 1, { padding: kibibyte.repeat(99) })));

test.each([
  ["an array", (all) => `[${all.join(", ")}]`],
  ["objects with nothing between them", (all) => all.join("")],
])("a line past line_length is read if it is %s", async (_, join) => {
  const { problems, names } = await ingestMeasured({ "a.json": join(padded(700)) });
  expect(problems).toEqual([]);
  expect(names).toHaveLength(701);
});

test("in a long line, bytes that are not UTF-8 cost only their own item", async () => {
  const items = padded(24).toSpliced(12, 0, JSON.stringify(action(99, { tool_name: "café" })));
  const { problems, names } = await ingestMeasured({
    "a.json": Buffer.from(`[${items}]`, "latin1"),
  });
  expect(problems).toMatchObject([{ line: 1, code: "invalid_encoding" }]);
  expect(names).toHaveLength(25);
});

test("a line of 60 MB in Latin-1 is refused inside 512 MB", async () => {
  const line = Buffer.from(`{"a": "${"aé".repeat(30 * MIB)}"}\n`, "latin1");
  const { problems } = await ingestMeasured({ "a.jsonl": line });
  expect(problems).toMatchObject([{ line: 1, code: "invalid_encoding" }]);
});

test("records past a line that ends the reading are not taken for removed", async () => {
  const record = `---\n${JSON.stringify(action(1))}\n`;
  const observatory = await observe({ "a.yaml": record });
  await observatory.write({ "a.yaml": `a: ${past("line_length", "x")}\n${record}` }).ingest();
  const [{ source }] = observatory.items("actions");
  expect(observatory.get(`records/${source.record}`).gone).toBe(false);
});
