import { execFileSync } from "node:child_process";
import { chmodSync, symlinkSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { actionLines, actionNames } from "../support/actions";
import { Observatory, observe } from "../support/observatory";

const PICTURE = Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1");
const NOBODY = 65534;

const file = (content) => (observatory, name) => observatory.write({ [name]: content });
const link = (target) => (observatory, name) => symlinkSync(target, observatory.path(name));
const pipe = (observatory, name) => execFileSync("mkfifo", [observatory.path(name)]);

test.each([
  ["binary", "odd.jsonl", file(PICTURE)],
  ["invalid_encoding", "odd.yaml", file(Buffer.from("task_id: caf\xe9\n", "latin1"))],
  ["invalid_gzip", "odd.yaml.gz", file(gzipSync("task_id: a").subarray(0, 12))],
  ["invalid_json", "odd.json", file("{'task_id': 'a'}")],
  ["invalid_json", "odd.jsonl-20260302", file("{'task_id': 'a'}")],
  ["invalid_yaml", "odd.md", file("```yaml\ntask_id: [a\n```\n")],
  ["not_a_file", "odd.jsonl", pipe],
  ["symlink_loop", "odd", link("odd")],
  ["symlink_loop", "odd", link(".")],
  ["symlink_broken", "odd", link("nowhere")],
  ["symlink_outside", "odd", link("../outside")],
  ["symlink_outside", "odd.jsonl", link("../outside/a.jsonl")],
])("%s is reported for %s, and the other files go in", async (code, name, make) => {
  const observatory = new Observatory().write({
    "good.jsonl": actionLines(1),
    "../outside/a.jsonl": actionLines(2),
  });
  make(observatory, name);
  const expected = [{ file: observatory.path(name), code }];
  expect((await observatory.ingest()).problems).toMatchObject(expected);
  expect((await observatory.ingest()).problems).toMatchObject(expected);
  expect(actionNames(observatory)).toEqual(["act-1"]);
});

test.runIf(process.platform === "linux")("a name that is not UTF-8 is reported", async () => {
  const observatory = new Observatory();
  writeFileSync(Buffer.from(observatory.path("caf\xe9.jsonl"), "latin1"), actionLines(1));
  expect((await observatory.ingest()).problems).toMatchObject([{ code: "invalid_name" }]);
});

test("a link is read when it is named, and once when its target is", async () => {
  const observatory = new Observatory().write({ "logs/a.jsonl": actionLines(1) });
  symlinkSync("logs", observatory.path("latest"));
  expect((await observatory.ingest(["latest"])).records.added).toBe(1);
  expect(await observatory.ingest()).toMatchObject({ problems: [], files: { read: 0 } });
});

test("files that promise no records are no fault, and some folders are left out", async () => {
  const observatory = new Observatory().write({
    "picture.png": PICTURE,
    "empty.json": "",
    "script.py": "try:\n  x = {\n",
    ".git/a.jsonl": actionLines(1),
    "deep/node_modules/a.jsonl": actionLines(2),
  });
  expect(await observatory.ingest()).toMatchObject({
    files: { read: 0, unrecognised: 3 },
    problems: [],
    passed_over: [observatory.path("picture.png")],
  });
});

test("an edit that Emacs has not saved is no record, and its lock is no problem", async () => {
  const files = {
    "#a.jsonl#": actionLines(1, 2),
    "a.jsonl": actionLines(1),
    "#3.jsonl": actionLines(3),
  };
  const observatory = new Observatory().write(files);
  symlinkSync("user@host.1234", observatory.path(".#a.jsonl"));
  expect(await observatory.ingest()).toMatchObject({ problems: [] });
  expect(actionNames(observatory)).toEqual(["act-1", "act-3"]);
});

test("a database among the named paths is not read as a source", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1) });
  await observatory.ingest([".."]);
  expect(observatory.items("sources")).toHaveLength(1);
});

test("a line of zeros or of Latin-1 in a log costs only itself", async () => {
  const text = `${actionLines(1)}\0\0\0\n{"a": "\xe9"}\n${actionLines(2)}`;
  const observatory = await observe({ "a.jsonl": Buffer.from(text, "latin1") });
  expect(observatory.items("sources")[0].problems).toMatchObject([{ line: 2 }, { line: 3 }]);
  expect(actionNames(observatory)).toEqual(["act-1", "act-2"]);
});

test("what cannot be opened is reported, and its records are not taken for gone", async () => {
  const observatory = await observe({
    "a.jsonl": actionLines(1),
    "locked/b.jsonl": actionLines(2),
  });
  for (const path of [observatory.home, observatory.database]) chmodSync(path, 0o777);
  const setModes = (mode) =>
    ["a.jsonl", "locked"].map((name) => chmodSync(observatory.path(name), mode));
  const user = process.geteuid();
  setModes(0);
  // Permissions do not bind root.
  if (user === 0) process.seteuid(NOBODY);
  const summary = await observatory.ingest().finally(() => process.seteuid(user));
  setModes(0o700);

  expect(summary.problems.map(({ code }) => code)).toEqual(["unreadable", "unreadable"]);
  expect(summary.files.gone).toBe(0);
  expect((await observatory.ingest()).problems).toEqual([]);
  expect(actionNames(observatory)).toEqual(["act-1", "act-2"]);
});

test.each([
  ["a.log", 300],
  ["a.jsonl", 700_000],
])("%s is read behind the %i zeros that emptying it left", async (name, zeros) => {
  const observatory = new Observatory().write({ [name]: "\0".repeat(zeros) + actionLines(1, 2) });
  const { problems } = await observatory.ingest();
  expect(problems).toMatchObject([{ line: 1, message: expect.stringContaining("zero bytes") }]);
  await observatory.append(name, actionLines(3)).ingest();
  expect(actionNames(observatory)).toEqual(["act-1", "act-2", "act-3"]);
});

test("a comment that is not closed is reported, and what follows is read once it is", async () => {
  const observatory = new Observatory().write({
    "a.jsonl": `${actionLines(1)}/* oops\n${actionLines(2)}`,
  });
  const { problems } = await observatory.ingest();
  expect(problems).toMatchObject([{ line: 2, message: expect.stringContaining("comment") }]);

  await observatory.append("a.jsonl", `*/\n${actionLines(3)}`).ingest();
  expect(actionNames(observatory).sort()).toEqual(["act-1", "act-3"]);
  expect(observatory.items("sources")[0].problems).toEqual([]);
});
