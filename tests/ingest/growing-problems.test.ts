import { expect, test } from "vitest";
import { MOST_PROBLEMS } from "@/lib/model/problem";
import { actionLines } from "../support/actions";
import { observe, observePaths } from "../support/observatory";

const broken = (lines) => "{'mode': 1}\n".repeat(lines);

/** The problems of a file that was ingested after each part. One ingest must find the same. */
async function problemsAfter(name, first, ...later) {
  const grown = await observe({ [name]: first });
  for (const part of later) await grown.append(name, part).ingest();
  const atOnce = await observePaths(grown.folder);
  expect(grown.items("sources")).toEqual(atOnce.items("sources"));
  return grown.items("sources")[0].problems;
}

test.each([
  [[MOST_PROBLEMS + 5, 5]],
  [[MOST_PROBLEMS, 1, 1]],
  [[MOST_PROBLEMS - 1, MOST_PROBLEMS, MOST_PROBLEMS]],
])("a file that gains %j broken lines lists the first thousand", async (counts) => {
  const problems = await problemsAfter("a.jsonl", actionLines(1), ...counts.map(broken));
  expect(problems).toHaveLength(MOST_PROBLEMS + 1);
  expect(problems.slice(-2)).toMatchObject([
    { line: MOST_PROBLEMS + 1, code: "invalid_json" },
    { line: MOST_PROBLEMS + 2, code: "too_many_problems" },
  ]);
});

test("a broken line that is ended later is listed once", async () => {
  const other = '{"level":"info"}\n';
  const parts = [`${other}${other}{'mode'`, ": 1}\n", actionLines(1)];
  expect(await problemsAfter("a.log", ...parts)).toMatchObject([{ line: 3 }]);
});

test("a log's broken lines are listed once it has a record, even those before it", async () => {
  const other = '{"level":"info"}\n';
  const start = other + other + broken(1) + other;
  expect(await problemsAfter("a.log", start, other)).toEqual([]);
  expect(await problemsAfter("a.log", start, other, actionLines(1))).toMatchObject([{ line: 3 }]);
});
