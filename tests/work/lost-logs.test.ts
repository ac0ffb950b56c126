import { afterEach, expect, test, vi } from "vitest";
import { verify } from "@/lib/ingest/history/verify";
import { Database } from "@/lib/store/database";
import { action, actionLines, audit, range } from "../support/actions";
import { jsonLines, observe } from "../support/observatory";
import { filesOf, placesOf } from "../support/places";
import { watchStatements } from "../support/statements";
import { transcript } from "../support/transcripts";

const FILES = {
  "a.jsonl": actionLines(1, 2),
  "run.jsonl": transcript("run-1", { tools: ["Read"] }),
  "s.json": audit("s", ["act-1", "run-1"]),
};

afterEach(() => vi.restoreAllMocks());

test.each([
  ["deleted", "file_gone", (observatory, name) => observatory.remove(name)],
  ["emptied", "removed_from_file", (observatory, name) => observatory.write({ [name]: "" })],
])("logs that are %s have no slice or run derived again", async (_, presence, lose) => {
  const observatory = await observe(FILES);
  const before = observatory.slice("s");
  for (const name of ["a.jsonl", "run.jsonl"]) lose(observatory, name);
  expect((await observatory.ingest()).work).toMatchObject({ slices_derived: 0, runs_derived: 0 });
  expect(observatory.slice("s")).toEqual(before);
  expect(placesOf(observatory, "act-1")).toEqual([`a.jsonl ${presence}`]);
});

test("a copy takes over from a deleted original", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1, 2), "b.jsonl": actionLines(2) });
  await observatory.remove("a.jsonl").ingest();
  expect(filesOf(observatory)).toEqual(["a.jsonl", "b.jsonl"]);
});

test("lines added to a log that has lost some look once for the rows of each id", async () => {
  const alike = (from, to) =>
    jsonLines(...range(from, to).map((n) => action(n, { action_id: "a" })));
  const observatory = await observe({ "a.jsonl": alike(1, 20) });
  await observatory.write({ "a.jsonl": alike(1, 1) }).ingest();
  const statements = watchStatements();
  const { records } = await observatory.append("a.jsonl", alike(11, 30)).ingest();
  expect(records.added).toBe(10);
  expect(statements.filter(({ sql }) => /r\.name = \? AND r\.file/.test(sql))).toHaveLength(1);
});

test("a rewrite large enough to go without the index of names looks for no namesakes", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1) });
  const statements = watchStatements();
  await observatory.write({ "a.jsonl": actionLines(...range(2, 3000)) }).ingest();
  const touching = statements.find(({ sql }) => /temp\.touched.*temp\.unmet/.test(sql));
  expect(touching.sql).not.toContain("o.name");
});

test("a log that is emptied again and again does not load what it has lost", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(...range(1, 20)) });
  await observatory.write({ "a.jsonl": actionLines(21) }).ingest();
  const run = vi.spyOn(Database.prototype, "run");
  await observatory.write({ "a.jsonl": actionLines(22, 3) }).ingest();
  const loading = run.mock.calls.findIndex(([sql]) => sql.startsWith("INSERT INTO temp.unmet"));
  expect(run.mock.results[loading].value).toBe(1);
  expect(placesOf(observatory, "act-3")).toEqual(["a.jsonl in_file"]);
});

test("a lost record that returns among many new ones is stored once", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1) });
  await observatory.write({ "a.jsonl": actionLines(2) }).ingest();
  const dropIndexes = vi.spyOn(Database.prototype, "dropIndexes");
  await observatory.write({ "a.jsonl": actionLines(...range(1, 3000)) }).ingest();
  expect(dropIndexes).toHaveBeenCalledWith("records_by_name");
  expect(verify(observatory.database).records).toBe(3000);
});
