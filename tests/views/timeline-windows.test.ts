import fc from "fast-check";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { Database } from "@/lib/store/database";
import { action, actionLines, audit, range } from "../support/actions";
import { COMPLETE_SLICE, SLICE } from "../support/complete-slice";
import { jsonLines, Observatory, observe } from "../support/observatory";

const ACTIONS = 40;
const observatory = new Observatory();

/** Four at a time share a second, and the last ten have no time. */
beforeAll(() => {
  const actions = range(1, ACTIONS).map((number) => {
    const timestamp = number > 30 ? null : action(Math.ceil(number / 4)).timestamp;
    return action(number, { timestamp, tool_name: number % 3 ? "read" : "write" });
  });
  const files = { "a.jsonl": jsonLines(...actions), "audit.json": audit("s", ["a.jsonl"]) };
  return observatory.write(files).ingest();
});
afterEach(() => vi.restoreAllMocks());

test.each([
  ["2026-06-08 11:00:00", "unknown"],
  [undefined, "unavailable"],
])("an event stamped %s has a time that is %s, as has its slice", async (timestamp, state) => {
  const small = await observe({ "a.json": { ...COMPLETE_SLICE.review, timestamp } });
  expect(small.items(`timeline?slice=${SLICE}`)).toMatchObject([{ time: { state } }]);
  expect(small.slice(SLICE).last_time.state).toBe(state);
});

const namesOf = ({ items }) => items.map(({ name }) => name);

test.each(["", "&tool=read", "&from=2026-03-02T09:00:03Z", "&undated=true"])(
  "a window is the same whichever were asked for before it: slice=s%s",
  (filter) => {
    const all = namesOf(observatory.get(`actions?slice=s${filter}&limit=all`));
    expect(all.length).toBeGreaterThanOrEqual(10);
    const window = fc.tuple(fc.nat(ACTIONS + 2), fc.integer({ min: 1, max: 9 }));
    const property = fc.property(fc.array(window), (windows) => {
      for (const [offset, limit] of windows) {
        const found = observatory.get(`timeline?slice=s${filter}&offset=${offset}&limit=${limit}`);
        expect(namesOf(found)).toEqual(all.slice(offset, offset + limit));
        expect(found.total).toBe(all.length);
      }
    });
    fc.assert(property, { seed: 5, numRuns: 15 });
  },
);

test("the window around an entry holds it, though another project has the same record", async () => {
  const files = { "a.jsonl": actionLines(1, 2), "audit.json": audit("s", ["a.jsonl"]) };
  const twice = await observe(files, { project: "first" });
  await twice.ingest();
  for (const project of ["first", "default"]) {
    const timeline = `timeline?slice=s&project=${project}&limit=1`;
    const window = twice.get(timeline);
    expect(twice.get(`${timeline}&around=${window.items[0].id}`)).toEqual(window);
  }
});

test("the next window passes over no rows, and counts none again", () => {
  observatory.get("timeline?slice=s&offset=10&limit=10");
  const [all, value] = ["all", "value"].map((method) => vi.spyOn(Database.prototype, method));
  observatory.get("timeline?slice=s&offset=20&limit=10");
  expect(all.mock.calls.flatMap(([, given]) => given?.skip ?? [])).toEqual([0]);
  expect(value.mock.calls.filter(([sql]) => sql.includes("FROM activity"))).toEqual([]);
});

test("an entry that arrives before a window moves it", async () => {
  const growing = await observe({
    "a.jsonl": actionLines(2, 3, 4, 5),
    "audit.json": audit("s", ["a.jsonl"]),
  });
  expect(namesOf(growing.get("timeline?slice=s&limit=2"))).toEqual(["act-2", "act-3"]);
  await growing.append("a.jsonl", actionLines(1)).ingest();
  expect(namesOf(growing.get("timeline?slice=s&offset=2&limit=2"))).toEqual(["act-3", "act-4"]);
});
