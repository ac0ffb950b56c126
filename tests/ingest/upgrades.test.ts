import { expect, test } from "vitest";
import { forget } from "@/lib/ingest/history/forget";
import { action } from "../support/actions";
import { jsonLines, observe } from "../support/observatory";
import { execute } from "../support/sql";

const FILES = {
  "known.jsonl": jsonLines(action(1)),
  "other.yaml": "task_id: s\ncolour: red\n",
  "unknown.yaml": "colour: red\n",
};

async function upgraded() {
  const observatory = await observe(FILES);
  execute(observatory.database, "UPDATE settings SET value = 'older' WHERE name = 'derivation'");
  return observatory;
}

const bytesRead = async (observatory, paths) => (await observatory.ingest(paths)).work.bytes_read;

test("after an upgrade, only a file with no record is read again, and only once", async () => {
  const observatory = await upgraded();
  expect(await bytesRead(observatory)).toBe(FILES["unknown.yaml"].length);
  expect(await bytesRead(observatory)).toBe(0);
});

test("it is read again when a later ingest is the first to name it", async () => {
  const observatory = await upgraded();
  expect(await bytesRead(observatory, ["known.jsonl"])).toBe(0);
  expect(await bytesRead(observatory)).toBe(FILES["unknown.yaml"].length);
});

test("it is read again when a forget was the first to meet the upgrade", async () => {
  const observatory = await upgraded();
  await forget({ database: observatory.database, source: observatory.path("known.jsonl") });
  expect(await bytesRead(observatory, ["unknown.yaml"])).toBe(FILES["unknown.yaml"].length);
});
