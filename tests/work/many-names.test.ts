import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { writeLinkedRuns } from "@/bench/generate/linked-runs";
import { Database } from "@/lib/store/database";
import { FEW_CHOICES } from "@/lib/views/core/filters";
import { Tagged } from "@/lib/views/core/tagged";
import { action, range } from "../support/actions";
import { jsonLines, Observatory } from "../support/observatory";
import { withSqlite } from "../support/sql";
import { watchStatements } from "../support/statements";

const NAMES = range(1, FEW_CHOICES + 1).map((n) => `tool-${n}`);

const observatory = new Observatory();

beforeAll(async () => {
  writeLinkedRuns(observatory.folder, 8);
  const actions = NAMES.map((tool_name, n) => action(n, { tool_name, action_id: undefined }));
  observatory.write({
    "actions.jsonl": jsonLines(...actions),
    "audit.json": { execution_id: "e", task_id: "s", governance_record_refs: ["actions.jsonl"] },
  });
  await observatory.ingest();
});

afterEach(() => vi.restoreAllMocks());

test.each(["slices", "actions"])("%s can leave out the choices of a filter with many", (list) => {
  const { tool, ...others } = observatory.get(`${list}?choices=true`).choices;
  expect(tool.length).toBeGreaterThan(FEW_CHOICES);
  expect(observatory.get(`${list}?choices=few`).choices).toEqual(others);
});

test.each([
  "overview",
  "rules",
  "slices?choices=few",
  "slices?tool=tool-7&not_tool=tool-8",
  "runs?choices=few&vehicle=loop",
  "usage?by=vehicle&choices=true",
  "search?q=tool-7",
])("%s reads no tag of a name that it does not show", (view) => {
  observatory.reader.close();
  const all = vi.spyOn(Database.prototype, "all");
  observatory.get(view);
  const rows = all.mock.results.flatMap(({ value }) => value);
  expect(rows.filter((row) => "members" in row).length).toBeLessThan(FEW_CHOICES / 2);
});

test("the pages of a usage list share one count", () => {
  const countsIn = vi.spyOn(Tagged.prototype, "countsIn");
  const { next } = observatory.get("usage?by=tool&limit=2");
  countsIn.mockClear();
  expect(observatory.get(`usage?by=tool&limit=3&cursor=${next}`).items).toHaveLength(3);
  expect(countsIn).not.toHaveBeenCalled();
});

test.each(["slices?slice=s", "runs?slice=slice-1", "runs?linked=false", "sources?problems=true"])(
  "%s looks up its few rows, and walks past no others",
  (view) => {
    const statements = watchStatements();
    observatory.get(view);
    const steps = statements.flatMap((statement) => statement.steps);
    expect(steps.join()).toMatch(/SEARCH [suf] USING INTEGER PRIMARY KEY/);
    expect(steps.filter((step) => /^SCAN (s|u|f|l|slice_runs)\b/.test(step))).toEqual([]);
  },
);

test("no log line or action without an id is among the names that start with a letter or digit", () => {
  const sql = `SELECT kind, max(name GLOB '[0-9a-z]*') FROM records
    WHERE kind IN ('ahge_action', 'claude_code_line') GROUP BY kind`;
  expect(withSqlite(observatory.database, (db) => db.prepare(sql).raw().all())).toEqual([
    ["ahge_action", 0],
    ["claude_code_line", 0],
  ]);
});
