import { createHash } from "node:crypto";
import { afterEach, expect, test, vi } from "vitest";
import { forget } from "@/lib/ingest/history/forget";
import { Database } from "@/lib/store/database";
import { actionLines, actionNames, audit, range } from "../support/actions";
import { observe } from "../support/observatory";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");

function fileHash(observatory) {
  const { record } = observatory.items("actions")[0].source;
  return observatory.get(`records/${record}`).file_sha256;
}

/** Ingests a file after each of its parts is written. */
async function observeGrowing(first, ...parts) {
  const observatory = await observe({ "a.jsonl": first, "audit.json": audit("s", ["a.jsonl"]) });
  for (const part of parts) await observatory.append("a.jsonl", part).ingest();
  return observatory;
}

afterEach(() => vi.restoreAllMocks());

test("a file that was read as it grew has a hash for each part, until it is rewritten", async () => {
  const [first, second] = [actionLines(1), actionLines(2)];
  const observatory = await observeGrowing("", first);
  expect(fileHash(observatory)).toBe(sha256(first));

  await observatory.append("a.jsonl", second).ingest();
  expect(fileHash(observatory)).toBeNull();
  const report = observatory.text("report?slice=s");
  expect(report).toContain(`${sha256(first)}</code> (bytes 0 to ${first.length})`);
  expect(report).toContain(
    `${sha256(second)}</code> (bytes ${first.length} to ${(first + second).length})`,
  );

  await observatory.write({ "a.jsonl": second + first }).ingest();
  expect(fileHash(observatory)).toBe(sha256(second + first));
});

test("an edit to an early part is found, though the size and the last part stay", async () => {
  const observatory = await observeGrowing(actionLines(1), actionLines(2), actionLines(3));
  await observatory.write({ "a.jsonl": actionLines(0, 2, 3) }).ingest();
  expect(actionNames(observatory)).toContain("act-0");
});

test("an append, and the second look at a file so fresh, cost nothing for earlier parts", async () => {
  // Every stamp is then too recent to trust.
  vi.spyOn(Date, "now").mockReturnValue(0);
  const observatory = await observeGrowing(...range(1, 5).map((number) => actionLines(number)));
  const all = vi.spyOn(Database.prototype, "all");
  await observatory.append("a.jsonl", actionLines(6)).ingest(["a.jsonl"]);
  expect((await observatory.ingest(["a.jsonl"])).files.unchanged).toBe(1);
  const hashes = all.mock.results.flatMap(({ value }) => value).flatMap((row) => row.sha256 ?? []);
  expect(hashes).toEqual([sha256(actionLines(6))]);
});

test("the hashes of a file are forgotten with it", async () => {
  const observatory = await observeGrowing(actionLines(1), actionLines(2));
  const isStored = (number) => observatory.bytes().includes(sha256(actionLines(number)));
  expect([1, 2].map(isStored)).toEqual([true, true]);
  await forget({ database: observatory.database, source: observatory.path("a.jsonl") });
  expect([1, 2].map(isStored)).toEqual([false, false]);
});
