import { linkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { verify } from "@/lib/ingest/history/verify";
import { action, actionLines, actionNames, audit, range } from "../support/actions";
import { jsonLines, Observatory, observe } from "../support/observatory";
import { filesOf, placesOf } from "../support/places";
import { transcript } from "../support/transcripts";

/** As logrotate does, keeping two old logs. */
function rotate(observatory, text) {
  observatory.rename("a.jsonl.1", "a.jsonl.2");
  observatory.rename("a.jsonl", "a.jsonl.1");
  return observatory.write({ "a.jsonl": text }).ingest();
}

const observeLogs = (files = {}) =>
  observe({ "a.jsonl.1": actionLines(1), "a.jsonl": actionLines(2), ...files });

test("a rotation reads the new log alone, and stores no action twice", async () => {
  const observatory = await observeLogs();
  for (const number of range(3, 5)) {
    const { work, records } = await rotate(observatory, actionLines(number));
    expect(work.bytes_read).toBe(actionLines(number).length);
    expect(records).toEqual({ added: 1, unchanged: 2, superseded: 0 });
  }
  expect(verify(observatory.database)).toMatchObject({ ok: true, records: 5, sources: [] });
  expect(filesOf(observatory).slice(2)).toEqual(["a.jsonl.2", "a.jsonl.1", "a.jsonl"]);
  const earliest = observatory.items(`sources?q=.2&to=${action(2).timestamp}`);
  expect(earliest).toMatchObject([{ file: observatory.path("a.jsonl.2") }]);
  expect(placesOf(observatory, "act-2")).toEqual([
    "a.jsonl.2 removed_from_file",
    "a.jsonl removed_from_file",
    "a.jsonl.1 removed_from_file",
  ]);
});

test("a log that is rotated over an older one inherits none of its problems", async () => {
  const observatory = await observeLogs({ "a.jsonl.1": `${actionLines(1)}{"broken\n` });
  const problems = () => observatory.items("sources?q=a.jsonl.1")[0].problems;
  expect(problems()).toMatchObject([{ line: 2 }]);
  await observatory.rename("a.jsonl", "a.jsonl.1").ingest();
  expect(problems()).toEqual([]);
});

test.each([
  ["a.jsonl", "a.jsonl-20260302", actionLines(1, 2)],
  ["a.jsonl.2.gz", "a.jsonl.3.gz", gzipSync(actionLines(1, 2))],
])("%s is followed to %s, and its old path is gone", async (from, to, content) => {
  const observatory = await observe({ [from]: content });
  observatory.rename(from, to);
  expect(await observatory.ingest()).toMatchObject({ files: { gone: 1 }, work: { bytes_read: 0 } });
  expect(placesOf(observatory, "act-1")).toEqual([`${to} in_file`, `${from} file_gone`]);
});

test("lines written just before a rename are read, and problems go with their file", async () => {
  const observatory = await observe({ "a.jsonl": `${actionLines(1)}{oops\n${actionLines(2)}` });
  observatory.append("a.jsonl", actionLines(3)).rename("a.jsonl", "b.jsonl");
  const { work, problems } = await observatory.ingest();
  expect(work.bytes_read).toBe(actionLines(3).length);
  expect(problems).toMatchObject([{ file: observatory.path("b.jsonl"), line: 2 }]);
  expect(filesOf(observatory)).toEqual(["b.jsonl", "b.jsonl", "b.jsonl"]);
});

test("a reference to a path keeps what the file held there, and no more", async () => {
  const observatory = await observeLogs({ "run.jsonl": transcript("run-1", { tools: ["Read"] }) });
  observatory.append("a.jsonl", actionLines(3));
  await observatory.ingest();
  observatory.rename("run.jsonl", "old.jsonl");
  await rotate(observatory, actionLines(4));
  await observatory.append("a.jsonl.1", actionLines(5)).ingest();

  const audits = [
    audit("whole", ["a.jsonl"]),
    audit("one", ["a.jsonl#act-3", "a.jsonl#act-1", "a.jsonl#act-5"]),
    audit("run", ["run.jsonl"]),
    audit("moved", ["old.jsonl"]),
  ];
  await observatory.write({ "audits.json": audits }).ingest();
  expect(actionNames(observatory, "?slice=whole")).toEqual(["act-2", "act-3", "act-4"]);
  expect(actionNames(observatory, "?slice=one")).toEqual(["act-3"]);
  for (const slice of ["run", "moved"]) {
    expect(observatory.items(`runs?slice=${slice}`)).toMatchObject([{ id: "run-1" }]);
  }
});

test("a rename derives no slice again for its actions, even where they have lost copies", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1), "s.json": audit("s", ["act-1"]) });
  await observatory.write({ "a.jsonl.1": actionLines(1), "a.jsonl": actionLines(2) }).ingest();
  expect((await rotate(observatory, actionLines(3))).work.slices_derived).toBe(0);
});

test("of two copies, the first by its new path is cited", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1), "b.jsonl": actionLines(1) });
  observatory.rename("a.jsonl", "c.jsonl");
  await observatory.ingest();
  expect(filesOf(observatory)).toEqual(["b.jsonl"]);
});

test("an id means the namesake that a rename has brought nearest", async () => {
  const later = jsonLines(action(2, { action_id: "act-1" }));
  const files = { "x/a.jsonl": actionLines(1), "b.jsonl": later };
  const observatory = await observe({ ...files, "x/y/s.json": audit("s", ["act-1"]) });
  await observatory.remove("x/a.jsonl").ingest();
  observatory.rename("b.jsonl", "x/y/b.jsonl");
  await observatory.ingest();
  const [{ source }] = observatory.items("actions?slice=s");
  expect(source.file).toBe(observatory.path("x/y/b.jsonl"));
});

describe("a file is read anew", () => {
  test("if it was the configuration", async () => {
    const observatory = await observe({ "observatory.yaml": "tool_aliases: { a: [b] }\n" });
    observatory.rename("observatory.yaml", "unused.yaml");
    await observatory.ingest();
    expect(observatory.items("sources?q=unused")).toMatchObject([{ state: "unrecognised" }]);
  });

  test("if it takes the place of the configuration", async () => {
    const observatory = new Observatory().write({ "a.json": audit("s", []), "c.json": {} });
    await observatory.ingest(["."], { config: observatory.path("c.json") });
    observatory.rename("a.json", "c.json");
    expect((await observatory.ingest()).work.bytes_read).toBeGreaterThan(0);
  });

  test("if its inode holds other bytes now", async () => {
    const observatory = await observe({ "a.jsonl": actionLines(1) });
    observatory.rename("a.jsonl", "b.jsonl");
    await observatory.write({ "b.jsonl": actionLines(2) }).ingest();
    expect(filesOf(observatory)).toEqual(["a.jsonl", "b.jsonl"]);
  });

  test("if it had lost a record, which was never at the new path", async () => {
    const observatory = await observe({ "a.jsonl": actionLines(1, 2) });
    await observatory.write({ "a.jsonl": actionLines(2) }).ingest();
    observatory.rename("a.jsonl", "b.jsonl");
    await observatory.ingest();
    expect(filesOf(observatory)).toEqual(["a.jsonl", "b.jsonl"]);
  });

  test("if it replaces a file with the same action, which has no id and counts once", async () => {
    const line = jsonLines(action(1, { action_id: undefined }));
    const observatory = await observe({ "a.jsonl": line, "b.jsonl": line });
    observatory.rename("b.jsonl", "a.jsonl");
    await observatory.ingest();
    expect(filesOf(observatory)).toEqual(["a.jsonl"]);
  });

  test("if its new name changes what it is", async () => {
    const observatory = await observe({
      "a.yaml": "execution_id: e\ntask_id: s\ndecision: allow\n",
    });
    observatory.rename("a.yaml", "a.md");
    await observatory.ingest();
    expect(observatory.items("sources?q=a.md")).toMatchObject([{ syntax: "markdown" }]);
  });

  test("if it is a second link", async () => {
    const observatory = await observe({ "a.jsonl": actionLines(1) });
    linkSync(observatory.path("a.jsonl"), observatory.path("b.jsonl"));
    await observatory.ingest();
    expect(placesOf(observatory, "act-1")).toEqual(["a.jsonl in_file", "b.jsonl in_file"]);
  });
});

test("two files can swap names", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1), "b.jsonl": actionLines(2) });
  for (const names of ["a c", "b a", "c b"]) {
    observatory.rename(...names.split(" ").map((name) => `${name}.jsonl`));
  }
  // The stamp of a file that changed a moment ago is not trusted, which would hide a mix-up.
  await sleep(100);
  await observatory.ingest();
  expect(filesOf(observatory)).toEqual(["b.jsonl", "a.jsonl"]);
  expect(verify(observatory.database)).toMatchObject({ ok: true, sources: [] });
});

test.each([
  ["a.jsonl.1", ["act-1", "act-2"]],
  ["a.jsonl-2026-03-02", ["act-1", "act-2"]],
  ["merged.jsonl", ["act-1"]],
])("of a log that has grown and become %s, its old path finds %j", async (name, found) => {
  const files = { "a.jsonl": actionLines(1), "s.json": audit("s", ["a.jsonl"]) };
  const observatory = await observe(files);
  await observatory.rename("a.jsonl", name).append(name, actionLines(2)).ingest();
  expect(actionNames(observatory, "?slice=s")).toEqual(found);
  expect(verify(observatory.database).ok).toBe(true);
});
