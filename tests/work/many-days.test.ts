import { expect, onTestFinished, test } from "vitest";
import { Database } from "@/lib/store/database";
import { FacetWriter, MOST_HELD_COUNTS, readFacets } from "@/lib/store/facets";
import { migrate } from "@/lib/store/migrations";
import { range } from "../support/actions";

const DAYS = range(1, 1000);
const TOOLS = range(0, MOST_HELD_COUNTS / DAYS.length);

test("counts by facet and day are written as they mount up, and still add up", () => {
  const db = new Database(":memory:");
  onTestFinished(() => db.close());
  migrate(db);
  const writer = new FacetWriter(db);
  const idOf = (tool) => writer.idOf({ project: "p", kind: "ahge_action", tool, findings: [] });
  const stored = (tool) =>
    readFacets(db, "tool = ?", tool).map(({ tally }) => tally.counts().flat());

  const [moved, refilled, emptied] = ["moved", "refilled", "emptied"].map(idOf);
  for (const id of [moved, refilled, emptied]) writer.count(id, 5, 1);
  writer.count(refilled, 5, -1);
  for (const id of TOOLS.map(String).map(idOf)) for (const day of DAYS) writer.count(id, day, 1);
  expect(stored("moved")).toEqual([[5, 1]]);

  writer.count(moved, 5, -1);
  writer.count(moved, 4, 1);
  writer.count(refilled, 6, 2);
  writer.count(emptied, 5, -1);
  writer.flush();
  expect(["moved", "refilled", "emptied"].map(stored)).toEqual([[[4, 1]], [[6, 2]], []]);
  const totals = readFacets(db, "tool GLOB '[0-9]*'").map(({ tally }) => tally.total);
  expect(totals).toEqual(TOOLS.map(() => DAYS.length));
});
