import { afterEach, expect, test, vi } from "vitest";
import { Database } from "@/lib/store/database";
import { actionLines, audit, range } from "../support/actions";
import { Observatory } from "../support/observatory";

afterEach(() => vi.restoreAllMocks());

test("a rebuild passes over no long stretch of another project's rows", async () => {
  const observatory = new Observatory();
  const add = (project, text) =>
    observatory.append(`${project}.jsonl`, text).ingest([`${project}.jsonl`], { project });
  const audits = ["s", "t"].map((slice) => `${JSON.stringify(audit(slice, ["act-3"]))}\n`);
  await add("a", actionLines(1));
  await add("b", actionLines(1));
  await add("a", actionLines(2));
  await add("b", actionLines(...range(2, 1001)));
  await add("a", actionLines(3, 4) + audits.join(""));
  const overviews = () => ["a", "b"].map((name) => observatory.get(`overview?project=${name}`));
  const before = overviews();

  const run = vi.spyOn(Database.prototype, "run");
  await observatory.ingest([], { rebuild: true });
  const spans = run.mock.calls.filter(([sql]) => sql.includes("temp.changed VALUES"));
  expect(spans.map(([, { first, last }]) => [first, last])).toEqual([
    [1, 3],
    [1004, 1007],
    [2, 1003],
  ]);
  expect(overviews()).toEqual(before);
  expect(before[0]).toMatchObject({
    actions: { ahge_action: 4 },
    unlinked_actions: { ahge_action: 3 },
  });
});
