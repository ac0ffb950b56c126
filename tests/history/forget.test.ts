import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { forget } from "@/lib/ingest/history/forget";
import { verify } from "@/lib/ingest/history/verify";
import { codex, jsonl } from "../logs/support/lines";
import { action, actionLines, actionNames, audit } from "../support/actions";
import { answersOf, expectSameAnswers } from "../support/answers";
import { run } from "../support/command-line";
import { COMPLETE_SLICE, filesOf } from "../support/complete-slice";
import { jsonLines, Observatory, observe } from "../support/observatory";
import { execute, selectValue } from "../support/sql";
import { transcript } from "../support/transcripts";

const MARK = "zebrapantry";
const THIRD_SECOND = Date.parse(action(3).timestamp);

const KEPT = { ...filesOf(COMPLETE_SLICE), "z.jsonl": actionLines(20) };
const DOOMED = {
  [`${MARK}/a.jsonl`]: jsonLines(action(1, { action_id: MARK, tool_name: MARK }), action(20)),
  [`${MARK}/audit.json`]: audit(MARK, [MARK, "act-1", `${MARK}.txt`], { skill_used: MARK }),
  [`${MARK}/run.jsonl`]: transcript(MARK, { tools: [MARK] }),
  [`${MARK}/broken.json`]: "{",
};

const forgetIn = ({ database }, options) => forget({ database, ...options });

/** An open reader, as a server has, keeps the write-ahead log from being deleted. */
function holdsMark(observatory) {
  observatory.get("status");
  return observatory.bytes().includes(MARK);
}

test.each([
  ["source", "default"],
  ["project", MARK],
])("a forgotten %s leaves no byte, and the answers of a clean ingest", async (by, project) => {
  const observatory = await observe(KEPT);
  const { head } = await observatory.write(DOOMED).ingest([MARK], { project });
  expect(holdsMark(observatory)).toBe(true);

  observatory.remove(MARK);
  const named = { source: observatory.path(MARK), project: MARK }[by];
  const forgotten = await forgetIn(observatory, { [by]: named });
  expect(forgotten.files).toHaveLength(4);
  expect(holdsMark(observatory)).toBe(false);
  expect(verify(observatory.database, head)).toMatchObject({
    ok: true,
    entries: 3,
    head: forgotten.head,
  });

  const clean = new Observatory(observatory.folder);
  await clean.ingest();
  expectSameAnswers(answersOf(observatory), answersOf(clean));
  await observatory.write({ "later.jsonl": actionLines(30) }).ingest();
  expect(verify(observatory.database).ok).toBe(true);
});

test("--before keeps later and undated records, and a growing file brings none back", async () => {
  const old = jsonLines(action(1, { action_id: MARK, tool_name: MARK }));
  const observatory = await observe({
    "a.jsonl": actionLines(3) + old + actionLines(4, 2),
    "audit.json": audit("s", ["a.jsonl"]),
  });
  expect(await forgetIn(observatory, { before: THIRD_SECOND })).toMatchObject({ records: 2 });
  expect(holdsMark(observatory)).toBe(false);
  await observatory.append("a.jsonl", actionLines(5)).ingest();
  expect(actionNames(observatory, "?slice=s")).toEqual(["act-3", "act-4", "act-5"]);
  expect(verify(observatory.database)).toMatchObject({ ok: true, records: 4 });
});

test("nor does the report of an end that a watch had waited for", async () => {
  const observatory = await observe({ "a.jsonl": `${actionLines(1, 3)}{"action` }, { live: true });
  await forgetIn(observatory, { before: THIRD_SECOND });
  expect((await observatory.ingest()).problems).toMatchObject([{ line: 3 }]);
  expect(actionNames(observatory)).toEqual(["act-3"]);
  expect(verify(observatory.database)).toMatchObject({ ok: true });
});

test("--before leaves no byte of an old run whose log is still there", async () => {
  const observatory = new Observatory().write({ "run.jsonl": transcript(MARK, { tools: [MARK] }) });
  await observatory.ingest();
  await forgetIn(observatory, { before: Date.UTC(2030, 0) });
  expect(holdsMark(observatory)).toBe(false);
  expect((await observatory.ingest()).records.added).toBe(0);
});

test("the conditions that are given must all hold", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1, 4), "b.jsonl": actionLines(2) });
  const source = observatory.path("a.jsonl");
  expect((await forgetIn(observatory, { source, project: "other" })).records).toBe(0);
  await forgetIn(observatory, { source, before: THIRD_SECOND });
  expect(actionNames(observatory)).toEqual(["act-2", "act-4"]);
});

test("a copy of a forgotten record counts in its place", async () => {
  const observatory = await observe({ "a.json": action(1), "b.json": action(1) });
  await forgetIn(observatory, { source: observatory.path("a.json") });
  expect(observatory.items("actions")).toMatchObject([
    { name: "act-1", source: { file: observatory.path("b.json") } },
  ]);
});

test("the path that keeps an old version of a moved record is pointed out", async () => {
  const observatory = await observe({ "x/a.json": audit("s", ["old"]), "b.json": audit("t", []) });
  await observatory
    .write({ "x/a.json": audit("s", ["new"]) })
    .remove("b.json")
    .ingest();
  await observatory.rename("x", "archive").ingest();
  const { stderr, stdout } = await run(observatory, ["forget", "--source", "archive", "--json"]);
  expect(stderr).toMatch(/^x\/a.json: a copy or another version stays/);
  expect(JSON.parse(stdout).remains).toEqual([observatory.path("x/a.json")]);
});

test("the problems of a forgotten file are forgotten with it", async () => {
  const observatory = await observe({ "a.jsonl": `${actionLines(1)}{"broken\n` });
  await forgetIn(observatory, { source: observatory.path("a.jsonl") });
  expect(selectValue(observatory.database, "SELECT count(*) FROM problems")).toBe(0);
});

test("forgetting does not hide that a survivor was altered", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1, 4) });
  execute(observatory.database, "UPDATE records SET time = time + 1 WHERE name = 'act-4'");
  await forgetIn(observatory, { before: THIRD_SECOND });
  expect(verify(observatory.database).ok).toBe(false);
});

test("forgetting a log's old path does not hide that one of its records was altered", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1) });
  await observatory.rename("a.jsonl", "b.jsonl").ingest();
  execute(observatory.database, "UPDATE records SET time = time + 1");
  await forgetIn(observatory, { source: observatory.path("a.jsonl") });
  expect(verify(observatory.database).faults).toMatchObject([
    { what: "ledger", message: "forget (entry 3) found records that were already altered" },
    { what: "altered", record: "act-1" },
  ]);
});

test("a forget that finds nothing still clears what an interrupted one left", async () => {
  const observatory = await observe(KEPT);
  const leftover = `CREATE TABLE t AS SELECT '${MARK}' AS text; DROP TABLE t`;
  execute(observatory.database, `PRAGMA secure_delete = off; ${leftover}`);
  expect(holdsMark(observatory)).toBe(true);
  expect((await forgetIn(observatory, { project: "absent" })).records).toBe(0);
  expect(holdsMark(observatory)).toBe(false);
  expect(verify(observatory.database)).toMatchObject({ ok: true, entries: 1 });
});

test.each(["--project", "--source"])("a mistyped %s is pointed out", async (flag) => {
  const observatory = await observe({ "a.jsonl": actionLines(1) });
  const { code, stderr } = await run(observatory, ["forget", flag, "mistyped"]);
  expect([code, stderr]).toEqual([0, expect.stringContaining("no stored file matches")]);
});

test("a source is found through a link whose target was deleted, and a loop is none", async () => {
  const observatory = await observe({ "real/a.jsonl": actionLines(1) });
  symlinkSync("real", observatory.path("link"));
  symlinkSync("loop", observatory.path("loop"));
  observatory.remove("real");
  const recordsUnder = async (name) =>
    (await forgetIn(observatory, { source: observatory.path(name) })).records;
  expect(await recordsUnder("loop")).toBe(0);
  expect(await recordsUnder("link/a.jsonl")).toBe(1);
});

test("--dry-run says what would go and changes nothing, as does naming nothing", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1, 2), "b.jsonl": actionLines(3) });
  const before = observatory.bytes();
  expect(await run(observatory, ["forget", "--source", "a.jsonl", "--dry-run"])).toMatchObject({
    code: 0,
    stdout: "a.jsonl: 2 records\nWould forget 2 records from 1 file.\n",
  });
  for (const wrong of [[], ["--source", ""], ["--before", "01/02/2030"]]) {
    expect((await run(observatory, ["forget", ...wrong])).code).toBe(2);
  }
  expect(observatory.bytes().equals(before)).toBe(true);

  const { stdout } = await run(observatory, ["forget", "--before", "2030-01-01", "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({ dry_run: false, records: 3 });
  expect(actionNames(observatory)).toEqual([]);
});

test("what a reader remembered of a log goes once its lines and its file have gone", async () => {
  const log = jsonl(codex.meta(0, "thread"), codex.turn(1, MARK), codex.call(2, "c"));
  const observatory = await observe({ "rollout.jsonl": log });
  const all = { database: observatory.database, before: Date.parse("2030-01-01") };
  await forget(all);
  await observatory.remove("rollout.jsonl").ingest();
  await forget(all);
  expect(observatory.bytes().includes(MARK)).toBe(false);
});
