import path from "node:path";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { forget } from "@/lib/ingest/history/forget";
import { action } from "../support/actions";
import { jsonLines, Observatory, observe } from "../support/observatory";
import { watchStatements } from "../support/statements";

const TIMES = [
  "1969-12-31T12:00:00Z",
  "1970-01-01T00:00:00Z",
  "2026-03-01T23:59:59.999Z",
  "2026-03-02T00:00:00Z",
  "2026-03-02T09:00:00Z",
  "2026-03-02T12:00:00Z",
  "2026-03-03T00:00:00Z",
  "2026-08-05T12:00:00Z",
  "9999-12-31T12:00:00Z",
];
/** Every pair of places in `TIMES`, the earlier first. */
const PAIRS = TIMES.flatMap((_, last) => TIMES.slice(0, last + 1).map((_, first) => [first, last]));

const logOf = (...times) =>
  jsonLines(...times.map((timestamp) => action(0, { action_id: timestamp, timestamp })));
const namesIn = (store, period) =>
  store.items(`sources?${period}`).map(({ file }) => path.basename(file, ".jsonl"));

const observatory = new Observatory();

beforeAll(() => {
  const logs = PAIRS.map((pair) => [`${pair}.jsonl`, logOf(...pair.map((at) => TIMES[at]))]);
  return observatory.write({ ...Object.fromEntries(logs), "undated.jsonl": "{}\n" }).ingest();
});

afterEach(() => vi.restoreAllMocks());

test("a file is in each period that overlaps the time from its first record to its last", () => {
  const expectFiles = (period, overlaps) =>
    expect(namesIn(observatory, period), period).toEqual(PAIRS.filter(overlaps).map(String).sort());
  for (const [from, to] of PAIRS) {
    const overlaps = ([first, last]) => first < to && last >= from;
    expectFiles(`from=${TIMES[from]}&to=${TIMES[to]}`, overlaps);
  }
  for (const [at, time] of TIMES.entries()) {
    expectFiles(`from=${time}`, ([, last]) => last >= at);
    expectFiles(`to=${time}`, ([first]) => first < at);
  }
  expectFiles("undated=false", () => true);
  expect(namesIn(observatory, "undated=true")).toEqual(["undated"]);
});

test("a file's period follows its records as they come and are forgotten", async () => {
  const store = await observe({ "log.jsonl": "" });
  const PERIODS = [
    "undated=true",
    "to=2026-03-02",
    "from=2026-03-02&to=2026-04-01",
    "from=2026-04-01",
  ];
  const isIn = () => PERIODS.map((period) => namesIn(store, period).length);
  expect(isIn()).toEqual([1, 0, 0, 0]);

  await store.append("log.jsonl", logOf("2026-03-15T12:00:00Z")).ingest();
  expect(isIn()).toEqual([0, 0, 1, 0]);
  await store.append("log.jsonl", logOf("2026-02-20T12:00:00Z")).ingest();
  expect(isIn()).toEqual([0, 1, 1, 0]);
  await store.append("log.jsonl", logOf("2026-04-01T12:00:00Z")).ingest();
  expect(isIn()).toEqual([0, 1, 1, 1]);
  await forget({ database: store.database, before: Date.parse("2026-04-01") });
  expect(isIn()).toEqual([0, 0, 0, 1]);
});

test("a rotated log takes its period along, and the new log has its own", async () => {
  const store = await observe({ "log.jsonl": logOf("2026-01-01T12:00:00Z") });
  store.rename("log.jsonl", "old.jsonl").write({ "log.jsonl": logOf("2026-06-01T12:00:00Z") });
  await store.ingest();
  expect(namesIn(store, "to=2026-02-01")).toEqual(["old"]);
  expect(namesIn(store, "from=2026-02-01")).toEqual(["log"]);
});

test("a period is found without a pass over the files", () => {
  const statements = watchStatements();
  observatory.get("sources?from=2026-03-02T10:00:00Z&to=2026-08-05T10:00:00Z");
  const steps = statements.flatMap((statement) => statement.steps);
  const onFiles = new Set(steps.filter((step) => /^\w+ files\b/.test(step)));
  expect([...onFiles]).toEqual(["SEARCH files USING INTEGER PRIMARY KEY (rowid=?)"]);
});
