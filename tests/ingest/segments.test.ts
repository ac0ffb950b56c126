import { createHash } from "node:crypto";
import { afterEach, describe, expect, test, vi } from "vitest";
import { forget } from "@/lib/ingest/history/forget";
import { verify } from "@/lib/ingest/history/verify";
import * as fingerprint from "@/lib/ingest/reading/fingerprint";
import { actionLines, actionNames, audit, range } from "../support/actions";
import { run } from "../support/command-line";
import { observe } from "../support/observatory";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");

function fileHash(observatory) {
  const { record } = observatory.items("actions")[0].source;
  return observatory.get(`records/${record}`).file_sha256;
}

/** Ingests a file after each of its parts is written: in one process, as a watch does. */
async function observeGrowing(first, ...parts) {
  const observatory = await observe({ "a.jsonl": first, "audit.json": audit("s", ["a.jsonl"]) });
  for (const part of parts) await observatory.append("a.jsonl", part).ingest();
  return observatory;
}

const appendByCommand = (observatory, part) =>
  run(observatory.append("a.jsonl", part), ["ingest", "."]);

afterEach(() => vi.restoreAllMocks());

test("a watched file has the one hash of all its bytes, wherever its parts end", async () => {
  const text = actionLines(1, 2, 3);
  const observatory = await observeGrowing("", text.slice(0, 50), text.slice(50, 500));
  await observatory.append("a.jsonl", text.slice(500)).ingest();
  expect(fileHash(observatory)).toBe(sha256(text));
  expect(verify(observatory.database).sources).toEqual([]);
});

test("files that start alike and grow apart each keep a true hash", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1), "b.jsonl": actionLines(1) });
  await observatory.append("a.jsonl", actionLines(2)).append("b.jsonl", actionLines(3)).ingest();
  expect(verify(observatory.database).sources).toEqual([]);
});

test("each process that reads on in a file adds a hash, until the file is rewritten", async () => {
  // No other test writes these bytes, so this process holds no hash of them.
  const [first, second] = [actionLines(90), actionLines(2, 3)];
  const observatory = await observeGrowing("");
  await appendByCommand(observatory, first);
  for (const number of [2, 3]) await observatory.append("a.jsonl", actionLines(number)).ingest();

  expect(fileHash(observatory)).toBeNull();
  const [middle, end] = [first.length, (first + second).length];
  const report = observatory.text("report?slice=s");
  expect(report).toContain(`${sha256(first)}</code> (bytes 0 to ${middle})`);
  expect(report).toContain(`${sha256(second)}</code> (bytes ${middle} to ${end})`);

  await observatory.write({ "a.jsonl": second + first }).ingest();
  expect(fileHash(observatory)).toBe(sha256(second + first));
});

test("an edit to an early part is found, though the size and the last part stay", async () => {
  const observatory = await observeGrowing(actionLines(1), actionLines(2));
  await appendByCommand(observatory, actionLines(3));
  await observatory.write({ "a.jsonl": actionLines(0, 2, 3) }).ingest();
  expect(actionNames(observatory)).toContain("act-0");
});

describe("a longer copy that takes a file's place, as a sync leaves one,", () => {
  const LONG = actionLines(...range(1, 200));

  async function syncOver(text) {
    const observatory = await observeGrowing(LONG);
    await appendByCommand(observatory, actionLines(201));
    observatory.write({ copy: text }).rename("copy", "a.jsonl");
    const { work, records } = await observatory.ingest();
    expect(fileHash(observatory)).toBe(sha256(text));
    return { parsed: work.bytes_read, added: records.added };
  }

  test("is parsed from where that ended", async () => {
    const parsed = actionLines(202).length;
    expect(await syncOver(LONG + actionLines(201, 202))).toEqual({ parsed, added: 1 });
  });

  test("is parsed whole if a byte in its middle differs", async () => {
    const text = LONG.replace("act-100", "act-999") + actionLines(201, 202);
    expect(await syncOver(text)).toEqual({ parsed: text.length, added: 2 });
  });
});

test("the second look at a file so fresh covers its last append alone", async () => {
  // Every stamp is then too recent to trust.
  vi.spyOn(Date, "now").mockReturnValue(0);
  const observatory = await observeGrowing(...range(1, 6).map((number) => actionLines(number)));
  const stillHas = vi.spyOn(fingerprint, "stillHas");
  expect((await observatory.ingest(["a.jsonl"])).files.unchanged).toBe(1);
  const [[, inDoubt]] = stillHas.mock.calls;
  expect(inDoubt.map((segment) => segment.sha256)).toEqual([sha256(actionLines(6))]);
});

test("the hashes of a file are forgotten with it", async () => {
  const observatory = await observeGrowing(actionLines(1), actionLines(2));
  const hashes = [actionLines(1, 2), actionLines(2)].map(sha256);
  const isStored = (hash) => observatory.bytes().includes(hash);
  expect(hashes.map(isStored)).toEqual([true, true]);
  await forget({ database: observatory.database, source: observatory.path("a.jsonl") });
  expect(hashes.map(isStored)).toEqual([false, false]);
});

test("a record that has left its file is given no hash of the file", async () => {
  const observatory = await observeGrowing(actionLines(1, 2));
  await observatory.write({ "a.jsonl": actionLines(2) }).ingest();
  expect(fileHash(observatory)).toBeNull();
});
