import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { MOST_PROBLEMS } from "@/lib/model/limits";
import { action, actionLines, linesOfActions, range } from "../support/actions";
import { observe, observePaths } from "../support/observatory";

const other = '{"level":"info"}\n';
const broken = (lines) => "{'mode': 1}\n".repeat(lines);

/** A file that was ingested after each part. One ingest must say the same of it. */
async function sourceAfter(name, first, ...later) {
  const grown = await observe({ [name]: first });
  for (const part of later) await grown.append(name, part).ingest();
  const atOnce = await observePaths(grown.folder);
  expect(grown.items("sources")).toEqual(atOnce.items("sources"));
  return grown.items("sources")[0];
}

test.each([
  [[MOST_PROBLEMS + 5, 5]],
  [[MOST_PROBLEMS, 1, 1]],
  [[MOST_PROBLEMS - 1, MOST_PROBLEMS, MOST_PROBLEMS]],
])("a file that gains %j broken lines lists the first thousand", async (counts) => {
  const { problems } = await sourceAfter("a.jsonl", actionLines(1), ...counts.map(broken));
  expect(problems).toHaveLength(MOST_PROBLEMS + 1);
  expect(problems.slice(-2)).toMatchObject([
    { line: MOST_PROBLEMS + 1, code: "invalid_json" },
    { line: MOST_PROBLEMS + 2, code: "too_many_problems" },
  ]);
});

test("a broken line that is ended later is listed once", async () => {
  const parts = [`${other}${other}{'mode'`, ": 1}\n", actionLines(1)];
  expect(await sourceAfter("a.log", ...parts)).toMatchObject({ problems: [{ line: 3 }] });
});

test("a log's broken lines are listed once it has a record, even those before it", async () => {
  const start = other + other + broken(1) + other;
  expect(await sourceAfter("a.log", start, other)).toMatchObject({ problems: [] });
  expect(await sourceAfter("a.log", start, other, actionLines(1))).toMatchObject({
    problems: [{ line: 3 }],
  });
});

test.each(["\n", "// note\n"])(
  "a log that opens with %j proves to be JSON Lines",
  async (start) => {
    const source = await sourceAfter("a.log", start + actionLines(1), actionLines(2));
    expect(source).toMatchObject({ syntax: "json_lines", records: 2 });
  },
);

test.each([
  ["a gzip", "a.jsonl.gz", gzipSync(actionLines(1, 2)), 1],
  ["UTF-16", "a.jsonl", Buffer.from(`\ufeff${actionLines(1, 2)}`, "utf16le"), 1],
  ["ended by returns", "a.jsonl", Buffer.from(actionLines(1, 2).replaceAll("\n", "\r")), 50],
])("a log that is first met within its first line proves to be %s", async (_, name, bytes, cut) => {
  const observatory = await observe({ [name]: bytes.subarray(0, cut) });
  await observatory.append(name, bytes.subarray(cut)).ingest();
  expect(linesOfActions(observatory).sort()).toEqual([1, 2]);
});

const tooDeep = `{"a":${"[".repeat(300)}${"]".repeat(300)}}\n`;

test("a foreign log lists a limit that it passes, however many broken lines came first", async () => {
  const parts = [other + other + broken(MOST_PROBLEMS + 5), tooDeep, broken(1)];
  expect(await sourceAfter("a.log", ...parts)).toMatchObject({
    problems: [{ line: MOST_PROBLEMS + 8, code: "limit_nesting" }],
  });

  const { problems } = await sourceAfter("a.log", ...parts, actionLines(1), actionLines(2));
  expect(problems.map(({ line }) => line)).toEqual(range(3, MOST_PROBLEMS + 3));
});

test.each([
  ["a.jsonl", actionLines(1, 2).slice(0, -50)],
  ["a.json", JSON.stringify(action(1), null, 2).slice(0, -2)],
])("the end of %s that a watch waited for is a problem to any other ingest", async (name, text) => {
  const watched = await observe({ [name]: text }, { live: true });
  expect((await watched.ingest(["."], { live: true })).problems).toEqual([]);
  expect((await watched.ingest()).problems).toMatchObject([{ code: "invalid_json" }]);
  const atOnce = await observePaths(watched.folder);
  expect(watched.items("sources")).toEqual(atOnce.items("sources"));
});
