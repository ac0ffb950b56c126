import { afterEach, expect, test, vi } from "vitest";
import { Placing } from "@/lib/ingest/derive/placing";
import { ROWS_PER_STEP } from "@/lib/ingest/derive/steps";
import { Database } from "@/lib/store/database";
import { actionLines, audit, range } from "../support/actions";
import { observe } from "../support/observatory";
import { transcript } from "../support/transcripts";

const COUNT = ROWS_PER_STEP + 50;

afterEach(() => vi.restoreAllMocks());

const totalsOf = (observatory, ...filters) =>
  filters.map((filter) => observatory.get(`actions?${filter}`).total);

test("actions in two slices count once, and are marked and unlinked a step at a time", async () => {
  const fetched = vi.spyOn(Database.prototype, "all");
  const observatory = await observe({
    "actions.jsonl": actionLines(...range(1, COUNT)),
    "a.json": audit("a", ["actions.jsonl"]),
    "b.json": audit("b", ["actions.jsonl"]),
  });
  const longest = Math.max(...fetched.mock.results.map(({ value }) => value.length));
  expect(longest).toBeLessThanOrEqual(ROWS_PER_STEP);
  const totals = () => totalsOf(observatory, "", "slice=b", "linked=false");
  expect(totals()).toEqual([COUNT, COUNT, 0]);

  await observatory.write({ "a.json": audit("a", []) }).ingest();
  expect(totals()).toEqual([COUNT, COUNT, 0]);
  await observatory.write({ "b.json": audit("b", []) }).ingest();
  expect(totals()).toEqual([COUNT, 0, COUNT]);
});

test("the calls of unlinked runs are grouped a step at a time", async () => {
  const observatory = await observe({
    "a.jsonl": transcript("first", { tools: ["Read"] }),
    "b.jsonl": actionLines(...range(1, COUNT)),
    "c.jsonl": transcript("last", { tools: ["Bash"] }),
  });
  const grouping = vi.spyOn(Placing.prototype, "groups");
  await observatory.ingest([], { rebuild: true });

  const runs = grouping.mock.results.map(({ value }) => value.filter(({ row }) => row.run).length);
  expect(runs.filter((count) => count > 0)).toEqual([1, 1]);
  expect(totalsOf(observatory, "linked=false", "run=first", "run=last")).toEqual([COUNT + 2, 1, 1]);
});
