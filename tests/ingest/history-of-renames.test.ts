import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { forget } from "@/lib/ingest/history/forget";
import { verify } from "@/lib/ingest/history/verify";
import { action, actionLines, actionNames } from "../support/actions";
import { Observatory } from "../support/observatory";
import { placesOf } from "../support/places";
import { execute } from "../support/sql";

describe("the history of a renamed file", () => {
  const MARK = "zebrapantry";

  async function observeRenamed() {
    const observatory = new Observatory().write({ [`${MARK}.jsonl`]: actionLines(1, 2) });
    await observatory.ingest();
    observatory.rename(`${MARK}.jsonl`, "b.jsonl");
    await observatory.ingest();
    return observatory;
  }

  test.each(["DELETE FROM former_files", `UPDATE files SET path = path || '.other' WHERE gone`])(
    "fails after: %s",
    async (sql) => {
      const { database } = await observeRenamed();
      execute(database, sql);
      expect(verify(database).ok).toBe(false);
    },
  );

  test.each([
    ["its old path", { source: `${MARK}.jsonl` }, ["act-1", "act-2"]],
    ["all its records", { before: Date.parse(action(3).timestamp) }, []],
  ])("holds, with no trace of that path, once forget has taken %s", async (_, options, left) => {
    const observatory = await observeRenamed();
    const source = options.source && observatory.path(options.source);
    await forget({ database: observatory.database, ...options, source });
    expect(verify(observatory.database).ok).toBe(true);
    expect(readFileSync(observatory.database).includes(MARK)).toBe(false);
    expect(actionNames(observatory)).toEqual(left);
  });

  test("keeps the path of a survivor, and a later rename brings nothing back", async () => {
    const observatory = await observeRenamed();
    await forget({ database: observatory.database, before: Date.parse(action(2).timestamp) });
    observatory.rename("b.jsonl", "c.jsonl");
    await observatory.ingest();
    expect(verify(observatory.database).ok).toBe(true);
    expect(actionNames(observatory)).toEqual(["act-2"]);
    expect(placesOf(observatory, "act-2")).toContain(`${MARK}.jsonl file_gone`);
  });
});
