import { constants, gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { action, actionLines, actionNames, range } from "../support/actions";
import { observe } from "../support/observatory";

const packedLines = (count, level = 6) => gzipSync(actionLines(...range(1, count)), { level });
const joined = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const problemOn = (line, cause) => ({
  code: "invalid_gzip",
  line,
  message: expect.stringContaining(cause),
});

test.each([
  [50, 6],
  [150, 0],
  [3000, 6],
])("%i lines of gzip at level %i keep all before a cut", async (count, level) => {
  const cut = packedLines(count, level).subarray(0, -30);
  const text = gunzipSync(cut, { finishFlush: constants.Z_SYNC_FLUSH }).toString();
  const lines = text.split("\n").length;
  const observatory = await observe({ "a.gz": cut, "b.gz": joined(cut, Buffer.alloc(4096)) });
  const kept = { records: lines - 1, problems: [problemOn(lines, "cut short")] };
  expect(observatory.items("sources")).toMatchObject([kept, kept]);
});

const withTextAfter = (packed) => joined(packed, actionLines(0));
const withMoreAfterZeros = (packed) => joined(packed, "\0\0\0\0", gzipSync(actionLines(0)));

test.each([
  [withTextAfter, 3, 6],
  [withTextAfter, 3000, 6],
  [withTextAfter, 3000, 0],
  [withMoreAfterZeros, 3, 6],
])("gzip %o keeps its %i lines, at level %i", async (spoil, count, level) => {
  const observatory = await observe({ "a.gz": spoil(packedLines(count, level)) });
  expect(observatory.items("sources")).toMatchObject([
    { records: count, problems: [problemOn(count + 1, "is not gzip data")] },
  ]);
  expect(observatory.get("actions").total).toBe(count);
});

test.each(["\n", "done\n"])("gzip followed by %j keeps its last document", async (text) => {
  const observatory = await observe({ "a.gz": joined(gzipSync(stringify(action(1))), text) });
  expect(actionNames(observatory)).toEqual(["act-1"]);
});

test("gzip that is padded with zeros has no problem", async () => {
  const observatory = await observe({ "a.gz": joined(packedLines(3), Buffer.alloc(70_000)) });
  expect(observatory.items("sources")).toMatchObject([{ records: 3, problems: [] }]);
});

test.each([3, 3000])("no record is taken from %i lines of altered gzip", async (count) => {
  const packed = packedLines(count, 0);
  packed.write("oops!", packed.indexOf("act-2"));
  const observatory = await observe({ "a.jsonl.gz": packed });
  expect(observatory.items("sources")[0].problems).toMatchObject([problemOn(1, "damaged")]);
  expect(actionNames(observatory)).toEqual([]);
});

const withWrongChecksum = (packed) => packed.fill(1, packed.length - 8);
const withDamagedSequel = (packed) => joined(packed, gzipSync("more").fill(255, 10));

test.each([withWrongChecksum, withDamagedSequel])("gzip %o is refused whole", async (spoil) => {
  const observatory = await observe({ "a.jsonl.gz": spoil(packedLines(3)) });
  expect(observatory.items("sources")).toMatchObject([
    { records: 0, problems: [problemOn(1, "damaged")] },
  ]);
});

test("a gzip that is damaged later does not take its records for removed", async () => {
  const packed = packedLines(2);
  const observatory = await observe({ "a.jsonl.gz": packed });
  const [{ source }] = observatory.items("actions");
  const before = observatory.get(`records/${source.record}`).places;
  await observatory.write({ "a.jsonl.gz": Buffer.from(packed).fill(0xff, 12, 40) }).ingest();
  expect(observatory.items("sources")[0].problems).toMatchObject([{ code: "invalid_gzip" }]);
  expect(observatory.get(`records/${source.record}`).places).toEqual(before);
});
