import { expect, test } from "vitest";
import { forget } from "@/lib/ingest/history/forget";
import { verify } from "@/lib/ingest/history/verify";
import { action, actionLines, audit, range } from "../support/actions";
import { run } from "../support/command-line";
import { jsonLines, observe } from "../support/observatory";
import { execute, selectValue } from "../support/sql";

/** Two ingests: three actions, then an audit. */
async function observeTwice() {
  const observatory = await observe({
    "a.jsonl": actionLines(1, 2) + jsonLines(action(3, { permission_decision: "deny" })),
  });
  const first = observatory.get("status").head;
  const { head } = await observatory.write({ "b.json": audit("s", ["act-1"]) }).ingest();
  return { observatory, database: observatory.database, first, head };
}

test("each ingest adds to the chain, whose head is on the status and in reports", async () => {
  const { observatory, database, first, head } = await observeTwice();
  expect(head).not.toBe(first);
  expect(verify(database)).toMatchObject({ ok: true, head, entries: 2, records: 4, sources: [] });
  expect(verify(database, first.toUpperCase())).toMatchObject({ ok: true, noted_entry: 1 });
  expect(observatory.get("status").head).toBe(head);
  expect(observatory.text("report?slice=s")).toContain(head);
});

const change = (set, name) => `UPDATE records SET ${set} WHERE name = '${name}'`;

test.each([
  ["altered", "act-2", change("time = time + 1", "act-2")],
  ["altered", "act-2", change("name = 'act-9'", "act-2")],
  ["altered", "act-2", change("project = 'other'", "act-2")],
  ["altered", "act-2", change("file = (SELECT max(id) FROM files)", "act-2")],
  ["altered", "act-3", change("shape = (SELECT min(shape) FROM records)", "act-3")],
  ["altered", "act-3", "UPDATE shapes SET body = replace(body, 'deny', 'allow')"],
  ["altered", "act-3", "UPDATE shapes SET action = replace(action, 'deny', 'allow')"],
  ["altered", "exec-s", change("body = replace(body, 'act-1', 'act-2')", "exec-s")],
  ["altered", "exec-s", change("slice = 't'", "exec-s")],
  ["altered", "exec-s", change("thread = slice, slice = NULL", "exec-s")],
  ["altered", "exec-s", change("thread = 't'", "exec-s")],
  ["altered", "exec-s", change("body = 'not JSON'", "exec-s")],
  ["removed", "act-2", "DELETE FROM records WHERE name = 'act-2'"],
  ["removed", "exec-s", "DELETE FROM records WHERE name = 'exec-s'"],
  [
    "added",
    "act-9",
    `CREATE TEMP TABLE copy AS SELECT * FROM records WHERE name = 'act-1';
     ALTER TABLE copy DROP COLUMN place;
     UPDATE copy SET id = 99, name = 'act-9'; INSERT INTO records SELECT * FROM copy`,
  ],
])("a record that was %s is named: %s (%#)", async (what, record, sql) => {
  const { database } = await observeTwice();
  execute(database, sql);
  expect(verify(database)).toMatchObject({ ok: false, faults: [{ what, record }] });
});

test.each([
  "UPDATE ledger SET time = time - 1 WHERE id = 1",
  "UPDATE ledger SET hash = zeroblob(32) WHERE id = 1",
  "UPDATE ledger SET forgotten = 'not JSON' WHERE id = 1",
  "DELETE FROM ledger WHERE id = 1",
  "DELETE FROM ledger WHERE id = 2",
  "DELETE FROM records WHERE ingest = 1; DELETE FROM blocks WHERE entry = 1",
  "DELETE FROM records WHERE ingest = 1; UPDATE blocks SET file = NULL WHERE entry = 1",
  "DELETE FROM records WHERE ingest = 1; UPDATE blocks SET listing = '[[],[],[]]' WHERE entry = 1",
  "UPDATE files SET path = path || '.other'",
  change(`notes = '{"spelling":{"/task_id":"t"}}'`, "exec-s"),
])("the chain fails after: %s", async (sql) => {
  const { database } = await observeTwice();
  execute(database, sql);
  expect(verify(database).ok).toBe(false);
});

test.each([
  ["before a block", [1, 2, 3]],
  ["within a block", [2, 1, 3]],
])("a forgotten record that is put back %s is named", async (_, order) => {
  const { database } = await observe({ "a.jsonl": actionLines(...order) });
  execute(
    database,
    `CREATE TABLE saved AS SELECT * FROM records WHERE name = 'act-1';
     ALTER TABLE saved DROP COLUMN place`,
  );
  await forget({ database, before: Date.parse(action(2).timestamp) });
  execute(database, "INSERT INTO records SELECT * FROM saved; DROP TABLE saved");
  expect(verify(database).faults).toMatchObject([{ what: "added", record: "act-1" }]);
});

test("a record of a long block is named too, from a deflated manifest", async () => {
  const { database } = await observe({ "a.jsonl": actionLines(...range(1, 500)) });
  const bytes = selectValue(database, "SELECT length(listing) + length(marks) FROM blocks");
  expect(bytes / 500).toBeLessThan(8);

  execute(database, "DELETE FROM records WHERE name = 'act-77'");
  expect(verify(database).faults).toMatchObject([{ what: "removed", record: "act-77", line: 77 }]);
  execute(database, "UPDATE blocks SET listing = x'ff'");
  expect(verify(database).ok).toBe(false);
});

test("only a noted head shows that the last ingest was taken out whole", async () => {
  const { database, head } = await observeTwice();
  execute(
    database,
    `DELETE FROM records WHERE ingest = 2; DELETE FROM blocks WHERE entry = 2;
     DELETE FROM ledger WHERE id = 2`,
  );
  expect(verify(database).ok).toBe(true);
  expect(verify(database, head)).toMatchObject({ ok: false, noted_entry: null });
});

test("sources that changed, grew or vanished are listed, and are no failure", async () => {
  const names = ["changed", "grown", "same", "vanished"];
  const observatory = await observe(
    Object.fromEntries(names.map((name, at) => [name, actionLines(at)])),
  );
  for (const name of names) observatory.append(name, actionLines(8));
  await observatory.ingest();
  observatory
    .write({ changed: actionLines(7, 8) })
    .append("grown", "\n")
    .remove("vanished");
  expect(verify(observatory.database)).toMatchObject({
    ok: true,
    sources: ["changed", "grown", "vanished"].map((state) => ({
      state,
      file: observatory.path(state),
    })),
  });
});

test("the command prints the head, and exits 1 with the file and line of a fault", async () => {
  const { observatory, database, first, head } = await observeTwice();
  expect(await run(observatory, ["verify", "--head", first])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`that of entry 1.\nhead ${head}\n`),
  });
  expect((await run(observatory, ["verify", "--head", "abc"])).code).toBe(2);
  execute(database, "DELETE FROM records WHERE name = 'act-2'");
  expect(await run(observatory, ["verify"])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^a.jsonl:2: record act-2 was removed/),
  });
});
