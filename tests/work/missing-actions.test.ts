import { expect, test } from "vitest";
import { actionLines, actionNames, audit, range } from "../support/actions";
import { observe } from "../support/observatory";
import { bytesOfTables } from "../support/sql";

const IDS = range(1, 1000).map((number) => `act-${number}`);

test("an id that names nothing is listed, and takes under 60 bytes", async () => {
  const observatory = await observe({ "s.json": audit("s", IDS) });
  const bytes = bytesOfTables(observatory.database, "wants", "slice_details");
  expect(bytes / IDS.length).toBeLessThan(60);
  const { references } = observatory.slice("s");
  expect(references.map(({ ref, status }) => [ref, status])).toEqual(
    IDS.map((id) => [id, "missing"]),
  );
});

test("such an id still finds a record that comes later, or a file of that name", async () => {
  const observatory = await observe({ "s.json": audit("s", IDS) });
  await observatory.write({ "a.jsonl": actionLines(7) }).ingest();
  expect(actionNames(observatory, "?slice=s")).toEqual(["act-7"]);
  await observatory.write({ "logs/act-9": actionLines(2001, 2002) }).ingest();
  expect(actionNames(observatory, "?slice=s")).toEqual(["act-7", "act-2001", "act-2002"]);
});
