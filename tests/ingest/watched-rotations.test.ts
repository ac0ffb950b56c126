import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { verify } from "@/lib/ingest/history/verify";
import { ingest } from "@/lib/ingest/ingest";
import { UnfinishedCopies } from "@/lib/ingest/unfinished-copies";
import { watch } from "@/lib/ingest/watch";
import { actionLines, actionNames, range } from "../support/actions";
import { Observatory } from "../support/observatory";
import { placesOf } from "../support/places";

vi.mock("node:timers/promises");

beforeEach(() => vi.useFakeTimers({ toFake: ["performance", "Date"], now: Date.now() + 60_000 }));
afterEach(() => vi.useRealTimers());

/** Takes one step in each pause of a watch, and ends the watch after the last. */
async function watchStepwise(observatory, steps, ingestChanges, names = ["."]) {
  const left = [...steps];
  vi.mocked(sleep).mockImplementation(async (pause) => {
    if (left.length === 0) throw new Error("no more steps");
    vi.advanceTimersByTime(pause);
    left.shift()(observatory);
  });
  const paths = names.map((name) => observatory.path(name));
  const options = { database: observatory.database, paths, live: true };
  await expect(watch(options, ingestChanges)).rejects.toThrow("no more steps");
}

/** The files that a watch would ingest after each step. */
async function ingestsAfter(...steps) {
  const observatory = new Observatory().write({ "a.jsonl": "first" });
  const ingested = [];
  const noted = steps.map((step) => () => {
    ingested.push([]);
    step(observatory);
  });
  await watchStepwise(observatory, noted, async ({ since }) => {
    ingested.at(-1)?.push(...since.changed.map((file) => path.basename(file)).sort());
    return { head: "head" };
  });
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

/** What a watch that really ingests has stored after the steps. */
async function watchThrough(files, steps, { idleLooks = 0, paths = ["."] } = {}) {
  const observatory = new Observatory().write(files);
  const pauses = steps.flatMap((step) => [step, ...Array(idleLooks).fill(nothing)]);
  await watchStepwise(observatory, pauses, ingest, paths);
  return observatory;
}

const rename = (from, to) => (observatory) => observatory.rename(from, to);
const write = (files) => (observatory) => observatory.write(files);
const storedRows = (observatory) => verify(observatory.database).records;
const LOG = actionLines(...range(1, 40));

/** Ten steps, which take a watch longer than it holds everything back. */
const writeSlowly = (name, content) =>
  range(1, 10).map((tenths) => {
    const bytes = Buffer.from(content);
    return write({ [name]: bytes.subarray(0, Math.ceil((bytes.length * tenths) / 10)) });
  });

describe("a log is stored once, however long it takes", () => {
  test("to copy it, and news is not held back meanwhile", async () => {
    const observatory = await watchThrough({ "a.jsonl": LOG, "a.jsonl.1": actionLines(0) }, [
      (each) => each.rename("a.jsonl.1", "a.jsonl.2").write({ "a.jsonl.1": "" }),
      write({ "b.jsonl": actionLines(50) }),
      ...writeSlowly("a.jsonl.1", LOG),
      (each) => expect(actionNames(each)).toContain("act-50"),
      write({ "a.jsonl": "" }),
    ]);
    expect(storedRows(observatory)).toBe(42);
    expect(placesOf(observatory, "act-40")[0]).toBe("a.jsonl.1 in_file");
  });

  test("to compress it", async () => {
    const observatory = await watchThrough({ "a.jsonl": LOG }, [
      (each) => each.rename("a.jsonl", "a.jsonl.1").write({ "a.jsonl.1.gz": "" }),
      nothing,
      ...writeSlowly("a.jsonl.1.gz", gzipSync(LOG, { level: 0 })),
      (each) => each.remove("a.jsonl.1"),
    ]);
    expect(storedRows(observatory)).toBe(40);
    expect(placesOf(observatory, "act-40")[0]).toBe("a.jsonl.1.gz in_file");
  });

  test.each([".a.jsonl.Xy12Zq", "a.jsonl.tmp"])("to replace it through %s", async (name) => {
    const steps = [...writeSlowly(name, LOG + actionLines(41)), rename(name, "a.jsonl")];
    const observatory = await watchThrough({ "a.jsonl": LOG }, steps);
    expect(storedRows(observatory)).toBe(41);
    expect(placesOf(observatory, "act-41")).toEqual(["a.jsonl in_file"]);
  });
});

test("a copy whose original stays is read after a minute", async () => {
  const placesAfter = async (idleLooks) => {
    const steps = [write({ "a.jsonl.1": LOG })];
    return placesOf(await watchThrough({ "a.jsonl": LOG }, steps, { idleLooks }), "act-1");
  };
  expect(await placesAfter(295)).toEqual(["a.jsonl in_file"]);
  expect(await placesAfter(305)).toEqual(["a.jsonl in_file", "a.jsonl.1 in_file"]);
});

test.each([
  ["a.jsonl.1", actionLines(41)],
  ["a.jsonl.1", LOG + actionLines(41)],
  ["a.jsonl.gz", gzipSync(actionLines(41))],
  ["b.jsonl.tmp", actionLines(41)],
])("%s does not wait if it has news and replaces nothing", async (name, content) => {
  const steps = [write({ [name]: content }), nothing];
  expect(actionNames(await watchThrough({ "a.jsonl": LOG }, steps))).toContain("act-41");
});

test("a file outside the named paths is not taken for an original", async () => {
  const steps = [write({ new: actionLines(41) }), rename("new", "a.jsonl.tmp")];
  const files = { "a.jsonl": LOG, "a.jsonl.tmp": "" };
  const observatory = await watchThrough(files, steps, { paths: ["a.jsonl.tmp"] });
  expect(actionNames(observatory)).toEqual(["act-41"]);
});

test("a copy that is there when the watch starts does not wait", async () => {
  const observatory = await watchThrough({ "a.jsonl": LOG, "a.jsonl.1": LOG }, []);
  expect(placesOf(observatory, "act-1")).toEqual(["a.jsonl in_file", "a.jsonl.1 in_file"]);
});

test("a copy is released with its original, whose emptying a look may have missed", () => {
  const observatory = new Observatory().write({ "a.jsonl": LOG, "a.jsonl.1": LOG });
  const [copy, original] = [observatory.path("a.jsonl.1"), observatory.path("a.jsonl")];
  const copies = new UnfinishedCopies(() => true);
  copies.noteNewFile(copy);
  expect(copies.release()).toEqual([]);
  observatory.write({ "a.jsonl": "" });
  expect(copies.release()).toEqual([copy, original]);
});
