import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { watch } from "@/lib/ingest/watch";
import { Observatory } from "../support/observatory";

vi.mock("node:timers/promises");

beforeEach(() => vi.useFakeTimers({ toFake: ["performance", "Date"], now: Date.now() + 60_000 }));
afterEach(() => vi.useRealTimers());

/** Takes one step in each pause of a watch. Gives the files that were ingested after each. */
async function ingestsAfter(...steps) {
  const observatory = new Observatory().write({ "a.jsonl": "first" });
  const ingested = [];
  vi.mocked(sleep).mockImplementation(async (pause) => {
    const step = steps[ingested.length];
    if (!step) throw new Error("no more steps");
    vi.advanceTimersByTime(pause);
    ingested.push([]);
    step(observatory);
  });
  const watching = watch({ ...observatory, paths: [observatory.folder] }, async ({ since }) => {
    ingested.at(-1)?.push(...since.changed.map((file) => path.basename(file)).sort());
    return { head: "head" };
  });
  await expect(watching).rejects.toThrow("no more steps");
  return ingested;
}

const grow = (name) => (observatory) => observatory.append(name, "more");
const nothing = () => {};

test.each(["a.jsonl.1", "a.jsonl-20260302", "a.jsonl.1.gz"])(
  "the writing of %s and the emptying of its log are met by one ingest",
  async (copy) => {
    const empty = (observatory) => observatory.write({ "a.jsonl": "" });
    const ingested = await ingestsAfter(grow(copy), grow(copy), empty, nothing);
    expect(ingested).toEqual([[], [], ["a.jsonl", copy], []]);
  },
);

test("any other new file is ingested at once", async () => {
  expect(await ingestsAfter(grow("b.jsonl"))).toEqual([["b.jsonl"]]);
});

test("a live log with such a name is held back for a second, and only once", async () => {
  const steps = [...Array(7).fill(grow("b-1")), nothing, grow("b-1")];
  const counts = (await ingestsAfter(...steps)).map((files) => files.length);
  expect(counts).toEqual([0, 0, 0, 0, 0, 1, 1, 0, 1]);
});
