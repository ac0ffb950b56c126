import { expect, test } from "vitest";
import { verify } from "@/lib/ingest/history/verify";
import { ingest } from "@/lib/ingest/ingest";
import { inTransaction } from "@/lib/ingest/transaction";
import { actionLines, actionNames, audit, range } from "../support/actions";
import { eventually, run, start } from "../support/command-line";
import { Observatory, observe } from "../support/observatory";

test("readers see the old state throughout an ingest, and then all of the new", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1) });
  observatory.write({
    "b.jsonl": actionLines(...range(2, 5000)),
    "c.json": audit("s", ["b.jsonl"]),
  });
  const totals = () => ["actions", "slices"].map((view) => observatory.get(view).total).join();
  const seen = new Set();
  const options = { database: observatory.database, paths: [observatory.folder] };
  await ingest(options, ({ phase }) => seen.add(`${phase} ${totals()}`));
  expect([...seen]).toEqual(["reading 1,0", "linking 1,0", "indexing 1,0"]);
  expect(totals()).toBe("5000,1");
});

test("a second ingest says that it waits, and goes on when the lock is free", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1) });
  const second = await inTransaction(
    observatory.database,
    () => {},
    async () => {
      const waiting = start(observatory, ["ingest", "."]);
      await eventually(() => expect(waiting.output.stderr).toContain("holds the lock; waiting"));
      observatory.append("a.jsonl", actionLines(2));
      return waiting;
    },
  );
  expect((await second.ended).code).toBe(0);
  expect(actionNames(observatory)).toEqual(["act-1", "act-2"]);
});

test("ingests that start together on a new database all succeed", async () => {
  const observatory = new Observatory();
  const numbers = range(1, 6);
  for (const number of numbers) observatory.write({ [`${number}.jsonl`]: actionLines(number) });
  const results = await Promise.all(
    numbers.map((number) => run(observatory, ["ingest", `${number}.jsonl`])),
  );
  expect(results.filter(({ code }) => code !== 0)).toEqual([]);
  expect(verify(observatory.database)).toMatchObject({ ok: true, entries: 6, records: 6 });
});
