import { expect, test } from "vitest";
import { MOST_TOLD_IN_FULL } from "@/lib/ingest/told-problems";
import { MOST_PROBLEMS } from "@/lib/model/limits";
import { actionLines, range } from "../support/actions";
import { Observatory, observe } from "../support/observatory";

const noise = (lines) => "INFO started\n".repeat(lines);
const broken = (lines) => actionLines(1) + noise(lines);

test("past its limit, an ingest still names each file and counts what it does not tell", async () => {
  const early = range(1, MOST_TOLD_IN_FULL / MOST_PROBLEMS).map((number) => [
    `a-${number}.jsonl`,
    broken(MOST_PROBLEMS),
  ]);
  const observatory = new Observatory().write({
    ...Object.fromEntries(early),
    "many.jsonl": broken(30),
    "two.jsonl": broken(2),
    "uncounted.jsonl": broken(MOST_PROBLEMS + 5),
  });

  const { problems } = await observatory.ingest();
  expect(problems.slice(MOST_TOLD_IN_FULL)).toMatchObject([
    { file: observatory.path("many.jsonl"), line: 2, code: "invalid_json" },
    { line: 3, code: "more_problems", message: expect.stringMatching(/^29 more problems/) },
    { file: observatory.path("two.jsonl"), line: 2, code: "invalid_json" },
    { line: 3, code: "invalid_json" },
    { file: observatory.path("uncounted.jsonl"), line: 2 },
    { line: 3, message: expect.stringMatching(/^at least 1,000 more problems/) },
  ]);
  expect((await observatory.ingest()).problems).toEqual(problems);
  expect((await observatory.ingest(["many.jsonl"])).problems).toHaveLength(30);
  expect(observatory.items("sources?q=many.jsonl")[0].problems).toHaveLength(30);
});

const foreignLog = (lines) => '{"level":"info"}\n'.repeat(2) + noise(lines);

test("the broken lines of foreign logs take no room", async () => {
  const bytesFor = async (lines) => {
    const logs = range(1, 20).map((number) => [`${number}.log`, foreignLog(lines)]);
    return (await observe(Object.fromEntries(logs))).bytes().length;
  };
  expect(await bytesFor(MOST_PROBLEMS)).toBe(await bytesFor(1));
});

test("a foreign log is read from its start again only for its first record", async () => {
  const start = foreignLog(5) + noise(1);
  const observatory = await observe({ "a.log": foreignLog(5) });
  const bytesReadFor = async (text) =>
    (await observatory.append("a.log", text).ingest()).work.bytes_read;

  expect(await bytesReadFor(noise(1))).toBe(noise(1).length);
  expect(await bytesReadFor(actionLines(1))).toBe(start.length + actionLines(1).length);
  expect(await bytesReadFor(actionLines(2))).toBe(actionLines(2).length);
});
