import { copyFileSync, existsSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { verify } from "@/lib/ingest/history/verify";
import { inTransaction } from "@/lib/ingest/transaction";
import { actionLines, actionNames } from "../support/actions";
import { eventually, run, start } from "../support/command-line";
import { Observatory } from "../support/observatory";
import { pragma } from "../support/sql";

/** Holds a first ingest open at the point where it has outgrown its cache, and so locks the file. */
function whileMaking({ database }, look) {
  const make = (db) => {
    db.pragma("cache_size = 1");
    db.run("INSERT INTO settings VALUES ('ballast', hex(zeroblob(1e6)))");
    return look();
  };
  return inTransaction(database, () => {}, make);
}

const withActions = () => new Observatory().write({ "a.jsonl": actionLines(1) });

test("a first ingest writes its pages once, and later ones go through the log", async () => {
  const observatory = withActions();
  await whileMaking(observatory, () => {
    expect(statSync(observatory.database).size).toBeGreaterThan(1e6);
    expect(statSync(`${observatory.database}-journal`).size).toBeLessThan(20_000);
    expect(existsSync(`${observatory.database}-wal`)).toBe(false);
  });
  expect(pragma(observatory.database, "journal_mode")).toBe("wal");
});

test("until a first ingest commits, readers find no database, and are not kept waiting", async () => {
  const observatory = withActions();
  await whileMaking(observatory, async () => {
    const { code, stderr } = await run(observatory, ["export", "actions"]);
    expect([code, stderr]).toEqual([2, expect.stringContaining("no database here")]);
    expect(observatory.get("actions").total).toBe(0);
  });
  await observatory.ingest();
  expect(actionNames(observatory)).toEqual(["act-1"]);
});

test("a second ingest waits for the first to make the database, and says so", async () => {
  const observatory = withActions();
  const second = await whileMaking(observatory, async () => {
    const waiting = start(observatory, ["ingest", "."]);
    await eventually(() => expect(waiting.output.stderr).toContain("holds the lock; waiting"));
    return waiting;
  });
  expect((await second.ended).code).toBe(0);
  expect(actionNames(observatory)).toEqual(["act-1"]);
});

test("what a crashed first ingest leaves is no database, and the next ingest clears it up", async () => {
  const [crashing, left] = [withActions(), withActions()];
  await whileMaking(crashing, () => {
    for (const end of ["", "-journal"]) copyFileSync(crashing.database + end, left.database + end);
  });
  expect(left.get("actions").total).toBe(0);
  await left.ingest();
  expect(verify(left.database)).toMatchObject({ ok: true, records: 1 });
  expect(statSync(left.database).size).toBeLessThan(1e6);
});
