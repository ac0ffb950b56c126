import { afterEach, expect, test, vi } from "vitest";
import { Database } from "@/lib/store/database";
import { claude, jsonl } from "../logs/support/lines";
import { action, actionLines, audit, range } from "../support/actions";
import { answersOf, expectSameAnswers } from "../support/answers";
import { COMPLETE_SLICE } from "../support/complete-slice";
import { jsonLines, observe } from "../support/observatory";

const WRITES = /^\s*(?:INSERT (?:OR \w+ )?INTO|UPDATE|DELETE FROM) (calls|activity|tags)\b/;

const [original, fork] = [claude("original"), claude("fork")];
const callsOf = (run, ...numbers) =>
  jsonl(...numbers.map((n) => [run.call(2 * n, `c${n}`, "Read"), run.result(2 * n + 1, `c${n}`)]));
const ids = (...numbers) => numbers.map((n) => `act-${n}`);
const review = (event_id) => ({ ...COMPLETE_SLICE.review, work_slice_id: "s", event_id });
const LINK = { "observatory.json": { runs: [{ run: "original", slice: "s" }] } };

afterEach(() => vi.restoreAllMocks());

/** How many rows of calls, of timelines and of tags but those of files an ingest writes. */
async function rowsWrittenBy(observatory) {
  const run = vi.spyOn(Database.prototype, "run");
  await observatory.ingest();
  const written = { calls: 0, activity: 0, tags: 0 };
  run.mock.calls.forEach(([sql], index) => {
    const [, table] = WRITES.exec(sql) ?? [];
    if (table) written[table] += run.mock.results[index].value;
  });
  return written;
}

test.each([
  ["in no slice", {}],
  ["in a slice", LINK],
])("one more call of a run %s writes that call alone", async (_where, link) => {
  const observatory = await observe({ "run.jsonl": callsOf(original, ...range(1, 50)), ...link });
  observatory.append("run.jsonl", callsOf(original, 51));
  expect(await rowsWrittenBy(observatory)).toEqual({ calls: 1, activity: 1, tags: 0 });
  expect(observatory.get("actions?run=original").total).toBe(51);
});

test("one more event of a slice writes none of its actions", async () => {
  const observatory = await observe({
    "actions.jsonl": actionLines(...range(1, 50)),
    "records.jsonl": jsonLines(audit("s", ids(...range(1, 50)))),
  });
  observatory.append("records.jsonl", jsonLines(review("first")));
  expect(await rowsWrittenBy(observatory)).toMatchObject({ activity: 1 });
  expect(observatory.get("timeline?slice=s").total).toBe(51);
});

const atOnce = (...numbers) =>
  jsonLines(...numbers.map((n) => action(n, { timestamp: action(0).timestamp })));

const MANY = ids(...range(100, 300));
const BEFORE = {
  "actions.jsonl": atOnce(1, 2, 3),
  "many.jsonl": actionLines(...range(100, 300)),
  "audit.json": audit("s", ids(1, 2), { vehicle: "loop" }),
  "long.json": audit("u", MANY),
  "event.json": review("first"),
  "original.jsonl": jsonl(original.prompt(1), original.call(2, "c1", "Read")),
  "fork.jsonl": jsonl(fork.prompt(10), fork.call(20, "c10", "Read")),
  "observatory.json": { runs: ["s", "t"].map((slice) => ({ run: "original", slice })) },
};

test.each(
  Object.entries({
    "a call gets its result": { "result.jsonl": jsonl(original.result(3, "c1")) },
    "a call proves to be a fork's copy": {
      "more.jsonl": jsonl(original.prompt(10), original.call(20, "c10", "Read")),
    },
    "a slice loses its only run": LINK,
    "a slice loses an action": { "audit.json": audit("s", ids(1), { vehicle: "loop" }) },
    "a long list of ids is reordered": { "long.json": audit("u", MANY.toReversed()) },
    "another record lists an action first": {
      "a.json": { ...audit("s", ids(2)), execution_id: "a" },
    },
    "a slice's vehicle changes": {
      "audit.json": audit("s", ids(1, 2), { vehicle: "single_agent" }),
    },
    "actions of one time change places": { "actions.jsonl": atOnce(3, 2, 1) },
  }),
)("when %s, what stays in place is as a rebuild makes it", async (_change, files) => {
  const observatory = await observe(BEFORE);
  const everything = () => {
    const answers = answersOf(observatory);
    for (const { id, source } of answers.actions.items) {
      answers[id] = observatory.get(`records/${source.record}`).slices;
    }
    return { ...answers, inLoops: observatory.get("actions?vehicle=loop") };
  };
  await observatory.write(files).ingest();
  const after = everything();

  await observatory.ingest([], { rebuild: true });
  observatory.reader.close();
  expectSameAnswers(after, everything());
});
