import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { forget } from "@/lib/ingest/history/forget";
import { verify } from "@/lib/ingest/history/verify";
import { Database } from "@/lib/store/database";
import { action, actionLines, range } from "../support/actions";
import { Observatory } from "../support/observatory";
import { bytesOfTables, selectValue } from "../support/sql";

const APPENDS = 60;
const observatory = new Observatory();

beforeAll(async () => {
  for (const number of range(1, APPENDS)) {
    await observatory.append("a.jsonl", actionLines(number)).ingest(["."], { live: true });
  }
});

afterEach(() => vi.restoreAllMocks());

/** The most rows that one query held at once. */
async function mostRowsDuring(work) {
  const all = vi.spyOn(Database.prototype, "all");
  await work();
  return Math.max(...all.mock.results.map(({ value }) => value.length));
}

test("the history of an action that a watch read alone takes under 200 bytes", () => {
  const bytes = bytesOfTables(observatory.database, "ledger", "blocks", "segments");
  expect(bytes / APPENDS).toBeLessThan(200);
});

test("verify holds one entry at a time", async () => {
  const check = () =>
    expect(verify(observatory.database)).toMatchObject({ ok: true, entries: APPENDS });
  expect(await mostRowsDuring(check)).toBe(1);
});

test("forget holds one block at a time, and retires only those that lose a record", async () => {
  const { database } = observatory;
  const before = Date.parse(action(11).timestamp);
  expect(await mostRowsDuring(() => forget({ database, before }))).toBeLessThan(10);
  const retired = "SELECT count(*) FROM blocks WHERE file IS NULL";
  expect(selectValue(database, retired)).toBe(10);
  expect(verify(database)).toMatchObject({ ok: true, records: APPENDS - 10 });
});
