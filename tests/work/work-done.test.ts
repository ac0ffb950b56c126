import path from "node:path";
import { afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { writeDecisions } from "@/bench/generate/decisions";
import { LONG_SLICE, writeGovernance } from "@/bench/generate/governance";
import { writeTranscripts } from "@/bench/generate/transcripts";
import { Database } from "@/lib/store/database";
import { openEmpty } from "@/lib/store/open";
import { Tally } from "@/lib/store/tally";
import { actionLines, range } from "../support/actions";
import { filesIn } from "../support/files";
import { jsonLines, Observatory } from "../support/observatory";
import { withSqlite } from "../support/sql";
import { watchStatements } from "../support/statements";

/** The tables that grow with the number of actions, under every name that queries give them. */
const SCAN_OF_LARGE_TABLE = /^SCAN (records|blocks|activity|calls|decisions|r|a|o)\b|AUTOMATIC/;

const observatory = new Observatory();
let actionsFile;
let action;

beforeAll(async () => {
  writeGovernance(observatory.folder, 3000, 500);
  writeTranscripts(observatory.path("logs"), 1e6);
  writeDecisions(observatory.path("decisions"), 200);
  await observatory.ingest();
  const [name, text] = Object.entries(filesIn(observatory.path("actions"))).at(-1);
  actionsFile = path.join("actions", name);
  action = JSON.parse(text.slice(0, text.indexOf("\n")));
});

afterEach(() => vi.restoreAllMocks());

function scansIn(statements) {
  expect(statements.length).toBeGreaterThan(0);
  return statements.filter(({ steps }) => steps.some((step) => SCAN_OF_LARGE_TABLE.test(step)));
}

test.each([
  "overview",
  "slices?choices=true&tool=git_read&from=2026-01-02T09:00:00Z",
  `slices/${LONG_SLICE}`,
  "actions?choices=true&cursor=last",
  "actions?verdict=deny&from=2026-01-02T09:00:00Z&to=2026-01-04",
  `actions?slice=${LONG_SLICE}`,
  `timeline?slice=${LONG_SLICE}`,
  `minimap?slice=${LONG_SLICE}`,
  "usage?by=tool",
  "days",
  "evidence?gaps=true",
  "findings?result=broken",
  "rules",
  "runs?choices=true",
  "routes?choices=true&cursor=last",
  "admissions?status=blocked&from=2026-01-02T09:00:00Z",
  "evaluations?choices=true",
  "sources",
  "search?q=action-2026",
])("%s reads actions and records through an index alone", (target) => {
  const statements = watchStatements();
  observatory.get(target);
  expect(scansIn(statements)).toEqual([]);
});

test.each(["actions", "slices", "evidence", "findings", "runs", `timeline?slice=${LONG_SLICE}`])(
  "%s makes no query for each row",
  (view) => {
    const ask = (limit) =>
      observatory.get(`${view}${view.includes("?") ? "&" : "?"}limit=${limit}`);
    // What many rows share is read once, and kept until the next ingest.
    ask(200);
    const statements = watchStatements();
    ask(1);
    const forOne = statements.splice(0).length;
    expect(ask(200).items.length).toBeGreaterThan(1);
    expect(statements).toHaveLength(forOne);
  },
);

describe.each(["next", "previous"])("a page reached by %s", (direction) => {
  const pagingOf = (view) => {
    const { next } = observatory.get(`${view}&limit=2`);
    const cursor = observatory.get(`${view}&limit=2&cursor=${next}`)[direction];
    const statements = watchStatements();
    observatory.get(`${view}&limit=2&cursor=${cursor}`);
    return statements.find(({ sql }) => sql.includes("AS key0"));
  };

  test.each([
    "actions?",
    "actions?order=desc&from=2026-01-02&to=2026-01-04",
    `actions?slice=${LONG_SLICE}`,
  ])("of %s starts at its cursor, and not at the end of the period", (view) => {
    expect(pagingOf(view).steps[0]).toMatch(/\(time,sequence,.*\)[<>]\(/);
  });

  test("of a file's records passes over whole blocks", () => {
    const { sql } = pagingOf(`records?file=${observatory.path(actionsFile)}`);
    expect(sql).toMatch(/\(f.project,b.first_row\) [<>]=/);
  });
});

test("a file's records are counted from its blocks", () => {
  const statements = watchStatements();
  const { total } = observatory.get(`records?file=${observatory.path(actionsFile)}`);
  expect(statements.filter(({ sql }) => sql.includes("count(*)"))).toEqual([]);
  expect(total).toBeGreaterThan(0);
});

test("the pages of a file's filtered records share one count", () => {
  const view = `records?file=${observatory.path(actionsFile)}&from=2026-01-01&limit=1`;
  const { next, total } = observatory.get(view);
  const statements = watchStatements();
  expect(observatory.get(`${view}&cursor=${next}`).total).toBe(total);
  expect(statements.filter(({ sql }) => sql.includes("count(*)"))).toEqual([]);
  expect(observatory.get(`${view}&kind=task_brief`).total).toBe(0);
});

test.each([
  "status",
  "overview?from=2026-01-02T09:00:00Z",
  "sources?choices=true&state=read&problems=false",
])("%s counts without a pass over files, slices or runs, even just after an ingest", (view) => {
  observatory.reader.close();
  const statements = watchStatements();
  observatory.get(view);
  const counting = statements.filter(({ sql }) => !sql.includes("AS key0"));
  const steps = counting.flatMap((statement) => statement.steps);
  expect(steps.join()).toContain("tags");
  expect(steps.filter((step) => /^SCAN (files|slices|runs|f|s)\b/.test(step))).toEqual([]);
});

test("a text is looked for once, for all the views of a page", () => {
  const statements = watchStatements();
  for (const view of ["evidence?choices=true&q=once", "rules?q=once"]) observatory.get(view);
  expect(statements.filter(({ sql }) => sql.includes("instr(words"))).toHaveLength(1);
});

test("an ingest of unchanged files reads and derives nothing", async () => {
  // A file that was written a moment before the first ingest is looked at once more.
  await observatory.ingest();
  const { work } = await observatory.ingest();
  expect(work).toEqual({ bytes_read: 0, slices_derived: 0, runs_derived: 0 });
});

test("an append reads only the new bytes, and scans no large table", async () => {
  const added = jsonLines({ ...action, action_id: "late-1" }, { ...action, action_id: "late-2" });
  observatory.append(actionsFile, added);
  const statements = watchStatements();
  const { work, records } = await observatory.ingest();
  expect(records.added).toBe(2);
  expect(work).toEqual({ bytes_read: added.length, slices_derived: 0, runs_derived: 0 });
  expect(scansIn(statements)).toEqual([]);
});

test("an append, and the page after it, read only the facets that it changed", async () => {
  const page = "overview?to=2026-01-01T23:00:00Z";
  observatory.get(page);
  const [all, column] = ["all", "column"].map((method) => vi.spyOn(Database.prototype, method));
  await observatory.append(actionsFile, jsonLines({ ...action, action_id: "late-3" })).ingest();
  observatory.get(page);
  const rows = all.mock.results.flatMap(({ value }) => value);
  expect(rows.filter((row) => "tally" in row)).toHaveLength(1);
  const counted = column.mock.calls.flatMap(([, given]) => given?.facets ?? []);
  expect(counted.map((ids) => JSON.parse(ids).length <= 1)).toEqual([true]);
});

test("a chart after an append sums again only the facets that it changed", async () => {
  const chart = "days?from=2025-01-01T09:00:00Z";
  observatory.get(chart);
  await observatory.append(actionsFile, jsonLines({ ...action, action_id: "late-4" })).ingest();
  const [between, sum] = [vi.spyOn(Tally.prototype, "between"), vi.spyOn(Tally, "sum")];
  observatory.get(chart);
  // Once for the period, and once for the undated that it leaves out.
  expect(between).toHaveBeenCalledTimes(2);
  const changes = sum.mock.calls.flatMap(([[, ...added], taken]) => [...added, ...taken]);
  expect(changes).toHaveLength(2);
});

test("a rename, and a reference to the old path, scan no large table", async () => {
  observatory.rename(actionsFile, `${actionsFile}.1`);
  const audit = { execution_id: "old", task_id: "old" };
  const governance_record_refs = [actionsFile, `${actionsFile}#late-1`];
  observatory.write({ "old.json": { ...audit, governance_record_refs } });
  const statements = watchStatements();
  await observatory.ingest();
  expect(scansIn(statements)).toEqual([]);
  expect(observatory.get("actions?slice=old").total).toBeGreaterThan(3);
});

test("a new record derives its own slice again, and no other", async () => {
  const audit = { execution_id: "e", task_id: LONG_SLICE, governance_record_refs: ["late-1"] };
  observatory.write({ "late.json": { execution_audit_extension: audit } });
  const statements = watchStatements();
  expect((await observatory.ingest()).work.slices_derived).toBe(1);
  expect(scansIn(statements)).toEqual([]);
  const comparing = statements.find(({ sql }) => /NOT EXISTS[^]*temp.destinations/.test(sql));
  expect(comparing.steps.join()).toMatch(/d .*shape=\? AND run=\?.*p .*record=\? AND part=\?/);
});

test("a large ingest builds its indexes once, after the rows, and leaves none out", async () => {
  const large = new Observatory();
  writeGovernance(large.folder, 11_000, 10_000);
  const dropIndexes = vi.spyOn(Database.prototype, "dropIndexes");
  await large.ingest();
  expect(dropIndexes.mock.calls).toEqual([
    ["records_by_name"],
    ["findings_in_order", "findings_held"],
    ["activity_by_slice", "activity_by_run", "activity_by_facet"],
  ]);

  const sql = "SELECT sql FROM sqlite_schema ORDER BY name";
  expect(withSqlite(large.database, (db) => db.prepare(sql).all())).toEqual(openEmpty().all(sql));

  // The actions that a slice has already do not count towards a large ingest.
  dropIndexes.mockClear();
  const refs = {
    execution_id: "late",
    task_id: LONG_SLICE,
    governance_record_refs: ["late.jsonl"],
  };
  await large.write({ "z.json": refs, "late.jsonl": actionLines(...range(1, 2000)) }).ingest();
  expect(large.get(`actions?slice=${LONG_SLICE}`).total).toBe(12_000);
  expect(dropIndexes).not.toHaveBeenCalled();
});
