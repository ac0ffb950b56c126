import { copyFileSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { forget } from "@/lib/ingest/history/forget";
import { verify } from "@/lib/ingest/history/verify";
import { actionLines, range } from "../support/actions";
import { run } from "../support/command-line";
import { Observatory, observe } from "../support/observatory";
import { execute, selectValue, withSqlite } from "../support/sql";

const FILES = { "a.jsonl": actionLines(...range(1, 300)) };

function overwriteRecords(file) {
  const page = selectValue(file, "SELECT rootpage FROM sqlite_schema WHERE name = 'records'");
  writeFileSync(file, readFileSync(file).fill(0xff, (page - 1) * 8192, page * 8192));
}

/** Copies a database with its journal in the middle of a write, which is what a crash leaves. */
function crashInWrite(file) {
  withSqlite(`${file}.live`, (db) => {
    db.exec("CREATE TABLE notes (text); PRAGMA cache_size = 1");
    db.exec("BEGIN; INSERT INTO notes VALUES (zeroblob(500000))");
    for (const suffix of ["", "-journal"]) copyFileSync(`${file}.live${suffix}`, file + suffix);
  });
}

const OURS = [
  ["newer", (file) => execute(file, "PRAGMA user_version = 999"), "written by a newer version"],
  ["cut short", (file) => truncateSync(file, 40_000), "the database is corrupt"],
  ["short of a table", (file) => execute(file, "DROP TABLE ties"), "the database is corrupt"],
  [
    "short of a column",
    (file) => execute(file, "ALTER TABLE records DROP COLUMN notes"),
    "the database is corrupt",
  ],
  ["overwritten in part", overwriteRecords, "the database is corrupt"],
];
const OTHERS = [
  ["another program's", (file) => execute(file, "CREATE TABLE notes (text)")],
  [
    "another program's, in WAL mode",
    (file) => execute(file, "PRAGMA journal_mode = wal; CREATE TABLE records (id)"),
  ],
  ["another program's, after a crash", crashInWrite],
  ["a file of records", (file) => writeFileSync(file, actionLines(1))],
  ["one byte long", (file) => writeFileSync(file, "x")],
].map((each) => [...each, "not an Observatory database", true]);

test.each([...OURS, ...OTHERS])(
  "a database that is %s is refused and left untouched",
  async (_, spoil, message, isForeign) => {
    const observatory = isForeign === true ? new Observatory().write(FILES) : await observe(FILES);
    const { database } = observatory;
    spoil(database);
    const before = observatory.bytes();

    await expect(observatory.ingest()).rejects.toThrow(message);
    await expect(forget({ database, project: "default" })).rejects.toThrow(message);
    expect(() => verify(database)).toThrow(message);
    const { code, stderr } = await run(observatory, ["export", "actions"]);
    expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect(observatory.bytes().equals(before)).toBe(true);
  },
);

test("an empty file, as mktemp makes, becomes a database", async () => {
  const observatory = new Observatory().write({ ...FILES, "../observatory.db": "" });
  expect((await observatory.ingest()).records.added).toBe(300);
});
