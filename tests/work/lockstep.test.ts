import { expect, test, vi } from "vitest";
import { Checks } from "@/lib/ingest/derive/checks";
import { Lockstep, MOST_FETCHED_BY_A_PARTY, PARTY_SIZE } from "@/lib/ingest/derive/lockstep";
import { Records } from "@/lib/store/records";
import { actionLines, actionNames, audit, range } from "../support/actions";
import { observe } from "../support/observatory";

/** Runs tasks of three steps. `fetches` has the bytes that a step takes from the database. */
function stepsOf(names, fetches = {}) {
  const db = { fetched: 0 };
  const steps = [];
  new Lockstep(db, () => steps.push("done")).run(names, function* (name) {
    for (const step of [`${name}1`, `${name}2`, `${name}3`]) {
      if (!step.endsWith("1")) yield;
      steps.push(step);
      db.fetched += fetches[step] ?? 0;
    }
  });
  return steps;
}

test("tasks take each step together", () => {
  expect(stepsOf(["a", "b"]).join(" ")).toBe("a1 b1 a2 b2 a3 done b3 done");
});

test("once much has been fetched, each task goes on alone", () => {
  const steps = stepsOf(["a", "b", "c"], { b1: MOST_FETCHED_BY_A_PARTY + 1 });
  expect(steps.join(" ")).toBe("a1 b1 b2 b3 done c1 c2 c3 done a2 a3 done");
});

test("a party ends before the next begins, which starts with nothing fetched", () => {
  const names = [...range(1, PARTY_SIZE).map((number) => `${number}-`), "y", "z"];
  const steps = stepsOf(names, { "1-1": MOST_FETCHED_BY_A_PARTY + 1 });
  expect(steps.slice(-9).join(" ")).toBe("done y1 z1 y2 z2 y3 done z3 done");
});

/** For each of three slices, how many had been loaded when its rules ran. */
async function loadedAtEachCheck(refs) {
  const files = ["a", "b", "c"].map((slice) => [`${slice}.json`, audit(slice, refs)]);
  const observatory = await observe(Object.fromEntries(files));
  const where = vi.spyOn(Records.prototype, "where");
  const loaded = [];
  const onSlice = vi.spyOn(Checks.prototype, "onSlice").mockImplementation(() => {
    loaded.push(where.mock.calls.filter(([sql]) => sql.startsWith("r.slice")).length);
  });
  await observatory.ingest([], { rebuild: true });
  [where, onSlice].forEach((spy) => spy.mockRestore());
  return loaded;
}

test("small slices are in memory together, and large ones one at a time", async () => {
  expect(await loadedAtEachCheck(["act-1"])).toEqual([3, 3, 3]);
  const longIds = range(1, MOST_FETCHED_BY_A_PARTY / 1000).map((id) => `${id}`.padEnd(1000, "x"));
  expect(await loadedAtEachCheck(longIds)).toEqual([1, 2, 3]);
});

test("a new slice does not take the place of one that is derived again beside it", async () => {
  const observatory = await observe({
    "actions.jsonl": actionLines(1, 2),
    "old.json": audit("old", ["act-1", "act-3"]),
  });
  observatory.append("actions.jsonl", actionLines(3));
  await observatory.write({ "new.json": audit("new", ["act-2"]) }).ingest();
  expect(actionNames(observatory, "?slice=old")).toEqual(["act-1", "act-3"]);
  expect(actionNames(observatory, "?slice=new")).toEqual(["act-2"]);
});
