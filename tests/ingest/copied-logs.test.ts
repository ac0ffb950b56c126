import { readFileSync, symlinkSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test, vi } from "vitest";
import { forget } from "@/lib/ingest/history/forget";
import { verify } from "@/lib/ingest/history/verify";
import { startsWith } from "@/lib/ingest/reading/fingerprint";
import * as opening from "@/lib/ingest/reading/open";
import { SegmentHasher } from "@/lib/ingest/reading/segment-hasher";
import { action, actionLines, actionNames, audit, range } from "../support/actions";
import { observe } from "../support/observatory";
import { filesOf, placesOf } from "../support/places";
import { transcript } from "../support/transcripts";

const WAYS = [
  ["a.jsonl.1", (bytes) => bytes],
  ["old/a.jsonl-20260302.gz", gzipSync],
];

describe.each(WAYS)("a log that is put aside as %s", (aside, encode) => {
  const putAside = (observatory) =>
    observatory.write({ [aside]: encode(readFileSync(observatory.path("a.jsonl"))) });

  test("and emptied is stored once, with the lines written just before", async () => {
    const observatory = await observe({ "a.jsonl": actionLines(1, 2) });
    putAside(observatory.append("a.jsonl", actionLines(3)));
    const { records } = await observatory.write({ "a.jsonl": actionLines(4, 5, 6) }).ingest();
    expect(records).toEqual({ added: 4, unchanged: 2, superseded: 0 });
    expect(verify(observatory.database)).toMatchObject({ ok: true, records: 6, sources: [] });
    expect(placesOf(observatory, "act-2")).toEqual([
      `${aside} in_file`,
      "a.jsonl removed_from_file",
    ]);
    expect((await observatory.ingest()).work.bytes_read).toBe(0);
  });

  test("takes the lines written just before into a slice that names its old path", async () => {
    const files = { "a.jsonl": actionLines(1), "s.json": audit("s", ["a.jsonl"]) };
    const observatory = await observe(files);
    putAside(observatory.append("a.jsonl", actionLines(2)));
    await observatory.write({ "a.jsonl": actionLines(3) }).ingest();
    expect(actionNames(observatory, "?slice=s")).toEqual(["act-1", "act-2", "act-3"]);

    await forget({ database: observatory.database, source: observatory.path("a.jsonl") });
    expect(actionNames(observatory)).toEqual(["act-1", "act-2"]);
    expect(verify(observatory.database).ok).toBe(true);
  });

  test("and removed derives no slice again, and is still found by its old path", async () => {
    const files = { "a.jsonl": actionLines(1), "s.json": audit("s", ["act-1"]) };
    const observatory = await observe(files);
    const { work } = await putAside(observatory).remove("a.jsonl").ingest();
    expect(work.slices_derived).toBe(0);
    await observatory.write({ "t.json": audit("t", ["a.jsonl"]) }).ingest();
    expect(actionNames(observatory, "?slice=t")).toEqual(["act-1"]);
    expect(placesOf(observatory, "act-1")).toEqual([`${aside} in_file`, "a.jsonl file_gone"]);
  });

  test("but goes on growing keeps its records, and is not read again", async () => {
    const observatory = await observe({ "a.jsonl": actionLines(1) });
    putAside(observatory).append("a.jsonl", actionLines(2));
    const { work } = await observatory.ingest();
    expect(work.bytes_read).toBe(encode(actionLines(1)).length + actionLines(2).length);
    expect(placesOf(observatory, "act-1")).toEqual(["a.jsonl in_file", `${aside} in_file`]);
  });

  test.each([
    ["other lines", actionLines(1, 3, 4)],
    ["fewer lines", actionLines(1)],
  ])("with %s after its first is not given the records that it lacks", async (_, text) => {
    const observatory = await observe({ "a.jsonl": actionLines(1, 2) });
    await observatory.write({ [aside]: encode(text), "a.jsonl": "" }).ingest();
    expect(placesOf(observatory, "act-2")).toEqual(["a.jsonl removed_from_file"]);
  });
});

test("a row of logs that are renamed, compressed and dropped in one rotation is stored once", async () => {
  const observatory = await observe({
    "a.jsonl": actionLines(3),
    "a.jsonl.1": actionLines(2),
    "a.jsonl.2.gz": gzipSync(actionLines(1)),
    "a.jsonl.3.gz": gzipSync(actionLines(0)),
  });
  for (const number of range(4, 7)) {
    observatory.rename("a.jsonl.2.gz", "a.jsonl.3.gz");
    observatory.write({ "a.jsonl.2.gz": gzipSync(actionLines(number - 2)) }).remove("a.jsonl.1");
    observatory.rename("a.jsonl", "a.jsonl.1");
    await observatory.write({ "a.jsonl": actionLines(number) }).ingest();
  }
  expect(verify(observatory.database)).toMatchObject({ ok: true, records: 8, sources: [] });
  expect(filesOf(observatory).slice(5)).toEqual(["a.jsonl.2.gz", "a.jsonl.1", "a.jsonl"]);
});

test("a damaged archive beside an emptied log is reported, and takes no records", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1) });
  const damaged = gzipSync(actionLines(1)).fill(255, 10);
  const { problems } = await observatory.write({ "a.jsonl.1.gz": damaged, "a.jsonl": "" }).ingest();
  expect(problems).toMatchObject([{ code: "invalid_gzip" }]);
  expect(placesOf(observatory, "act-1")).toEqual(["a.jsonl removed_from_file"]);
});

test.each([
  [["abcdefg"], true],
  [["a", "bc", "", "def"], true],
  [["abcde"], false],
  [["abcd", "eX"], false],
  [["Xbcdef"], false],
])("whether %j starts with what was read as ab, c and def: %s", async (chunks, expected) => {
  let end = 0;
  const segments = ["ab", "c", "def"].map((text) => {
    const hasher = new SegmentHasher(end);
    hasher.update(Buffer.from(text));
    return hasher.finish((end += text.length), { mayGrow: false }).segment;
  });
  expect(await startsWith(chunks.map(Buffer.from), segments)).toBe(expected);
});

test("a file that takes in one log's records is not also given a shorter log's", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1, 2), "z.jsonl": actionLines(1) });
  await forget({ database: observatory.database, before: Date.parse(action(2).timestamp) });
  observatory.rename("a.jsonl", "b.jsonl");
  await observatory.remove("z.jsonl").ingest();
  expect(placesOf(observatory, "act-2")).toEqual(["b.jsonl in_file", "a.jsonl file_gone"]);
});

test("the search for a copy opens nothing that the walk has refused", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1) });
  symlinkSync("nowhere", observatory.path("link"));
  const open = vi.spyOn(opening, "withOpenFile");
  await observatory.write({ "a.jsonl": "" }).ingest();
  expect(open.mock.calls.map(([path]) => path)).toEqual([observatory.path("a.jsonl")]);
  open.mockRestore();
});

test.each(["logs/a.jsonl", "logs"])(
  "a log keeps its records while %s cannot be opened",
  async (name) => {
    const observatory = await observe({ "logs/a.jsonl": actionLines(1) });
    observatory.write({ "z.jsonl": actionLines(1) }).remove(name);
    symlinkSync("nowhere", observatory.path(name));
    await observatory.ingest();
    expect(verify(observatory.database).records).toBe(2);
  },
);

const RUN_LINES = transcript("run-1", { tools: ["Read"] }).split(/(?<=\n)/);
const runsOf = (observatory) => observatory.items("runs?slice=s").map(({ id }) => id);

test.each(["a.jsonl", "z.jsonl"])("%s, an excerpt of a log, refers to its run", async (name) => {
  const observatory = await observe({
    "log.jsonl": RUN_LINES.join(""),
    "s.json": audit("s", [name]),
  });
  await observatory.write({ [name]: RUN_LINES[1] }).ingest();
  expect(runsOf(observatory)).toEqual(["run-1"]);
  observatory.rename(name, "zz.jsonl");
  await observatory.ingest();
  expect(runsOf(observatory)).toEqual(["run-1"]);
});

test.each(["a.jsonl", "b.jsonl"])("a run in two files is found by the former %s", async (name) => {
  const observatory = await observe({ "a.jsonl": RUN_LINES[0], "b.jsonl": RUN_LINES[1] });
  observatory.rename(name, `${name}.1`);
  await observatory.write({ "s.json": audit("s", [name]) }).ingest();
  expect(runsOf(observatory)).toEqual(["run-1"]);
});
