import { afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { writeDecisions } from "@/bench/generate/decisions";
import { writeLinkedRuns } from "@/bench/generate/linked-runs";
import { FIRST_DAY } from "@/bench/generate/period";
import { FEW } from "@/lib/store/bitset";
import { Database } from "@/lib/store/database";
import { Records } from "@/lib/store/records";
import { action, range } from "../support/actions";
import { COMPLETE_SLICE } from "../support/complete-slice";
import { jsonLines, Observatory, observe } from "../support/observatory";
import { watchStatements } from "../support/statements";

const HOUR_MS = 3_600_000;
const NOON = "2026-02-01T12:00:00Z";
const MORNING = "from=2026-01-03T06:00:00Z&to=2026-01-03T11:00:00Z";
const WEEK = "from=2026-01-02T06:00:00Z&to=2026-01-09T06:00:00Z";

/** In no slice, one an hour. Each is direct and yet chooses two, which breaks one rule. */
const loneRoutes = range(0, 599).map((hour) => ({
  capability_route: {
    route_id: `lone-${hour}`,
    timestamp: new Date(FIRST_DAY + hour * HOUR_MS).toISOString(),
    mode: "direct",
    candidates: ["a", "b"].map((id) => ({ id, tier: "connector", chosen: true })),
  },
}));

const observatory = new Observatory();

beforeAll(async () => {
  writeDecisions(observatory.path("decisions"), 2200);
  writeLinkedRuns(observatory.path("runs"), FEW + 20);
  await observatory.ingest();
  observatory.write({ "lone.jsonl": jsonLines(...loneRoutes) });
  await observatory.ingest(["lone.jsonl"], { project: "lone" });
  const unauthorised = action(1, { ...COMPLETE_SLICE.send, permission_decision: "deny" });
  observatory.write({ "unlinked.jsonl": jsonLines({ ...unauthorised, timestamp: NOON }) });
  await observatory.ingest(["unlinked.jsonl"], { project: "unlinked" });
});

afterEach(() => vi.restoreAllMocks());

/** The total of a list, and the plan of the query for its page. */
function pagingOf(target) {
  observatory.reader.close();
  const statements = watchStatements();
  const { total } = observatory.get(target);
  return { total, steps: statements.find(({ sql }) => sql.includes("AS key0")).steps };
}

describe.each([
  ["routes?mode=direct", "decisions_in_order", "decisions_by_id"],
  ["admissions?status=available", "decisions_in_order", "decisions_by_id"],
  ["findings?project=default", "findings_in_order", "findings_by_owner"],
  ["findings?result=holds", "findings_held", "findings_by_owner"],
  ["findings?project=lone", "findings_in_order", "findings_by_owner"],
  ["slices?project=default", "slices_in_order", "(rowid=?)"],
  ["runs?project=default", "runs_in_order", "(rowid=?)"],
  ["sources?state=read", "sqlite_autoindex_files_1", "(rowid=?)"],
])("%s", (list, order, lookup) => {
  test("walks in order to meet many, and sorts nothing", () => {
    const { total, steps } = pagingOf(list);
    expect(total).toBeGreaterThan(FEW);
    expect(steps[0]).toContain(order);
    expect(steps).not.toContain("USE TEMP B-TREE FOR ORDER BY");
  });

  test.each(["from=2026-01-03&to=2026-01-04", "from=2030-01-01"])("looks up those of %s", (few) => {
    expect(pagingOf(`${list}&${few}`).steps[0]).toContain(lookup);
  });

  test("lists a few as they stand among many", () => {
    const few = observatory.items(`${list}&${WEEK}`).map((item) => JSON.stringify(item));
    const many = observatory.items(list).map((item) => JSON.stringify(item));
    expect(few.length).toBeGreaterThan(5);
    expect(few).toHaveLength(observatory.get(`${list}&${WEEK}`).total);
    expect(many).toHaveLength(observatory.get(list).total);
    expect(many.filter((item) => few.includes(item))).toEqual(few);
  });
});

test.each(["routes", "admissions"])("the %s of a slice are looked up by its records", (list) => {
  observatory.reader.close();
  const statements = watchStatements();
  expect(observatory.get(`${list}?slice=slice-0-0`).total).toBe(4);
  const { steps } = statements.find(({ sql }) => sql.includes("d.record = m.record"));
  expect(steps).toContain("SEARCH d USING PRIMARY KEY (record=?)");
});

test("a walk through routes starts at its period", () => {
  const { total, steps } = pagingOf("routes?to=2026-03-15");
  expect(total).toBeGreaterThan(FEW);
  expect(steps[0]).toContain("position>? AND position<?");
});

test("a walk through findings starts at its cursor, and ends with its last rule", () => {
  const list = "findings?rule=grants-stay-with-user";
  const { total, steps } = pagingOf(`${list}&cursor=${observatory.get(list).next}`);
  expect(total).toBeGreaterThan(FEW);
  expect(steps[0]).toContain("((rule,position)>(?,?) AND rule<?)");
});

test("a walk through findings starts at the first rule that has any", () => {
  const all = vi.spyOn(Database.prototype, "all");
  const { total, items } = observatory.get("findings?project=lone&limit=all");
  const rules = items.map(({ rule }) => rule);
  expect(total).toBeGreaterThan(FEW);
  expect(all).toHaveBeenCalledWith(
    expect.stringContaining("f.rule >= @least"),
    expect.objectContaining({ least: rules[0], greatest: rules.at(-1) }),
  );
});

test("the runs in a part of a day are found without reading their rows", () => {
  observatory.reader.close();
  const statements = watchStatements();
  expect(observatory.get(`runs?${WEEK}`).total).toBeGreaterThan(0);
  const { steps } = statements.find(({ sql }) => /FROM runs.*@candidates/s.test(sql));
  expect(steps[0]).toContain("COVERING INDEX runs_with_times (id=?");
});

test.each(["rule=stop-honoured", "result=holds&q=slice-17-"])(
  "findings?%s are looked up",
  (few) => {
    const { total, steps } = pagingOf(`findings?${few}`);
    expect(total).toBeGreaterThan(0);
    expect(steps[0]).toContain("findings_by_owner");
  },
);

test.each([
  ["", 600],
  [MORNING, 5],
  [WEEK, 7 * 24],
  ["undated=true", 0],
  ["linked=true", 0],
])("counts and lists the findings of records in no slice under ?%s", (filter, count) => {
  const query = `project=lone&rule=mode-matches-route&${filter}`;
  expect(observatory.get(`rules?${query}`).items).toMatchObject([{ broken: count, slices: 0 }]);
  expect(observatory.items(`findings?${query}`)).toHaveLength(count);
});

test.each([
  ["", true],
  ["project=unlinked", true],
  ["from=2026-02-01&to=2026-02-02", true],
  ["project=lone", false],
  ["linked=true", false],
  ["from=2026-02-02", false],
  [MORNING, false],
])("under ?%s, that an unlinked action's finding is listed is %s", (filter, isListed) => {
  const found = observatory.items(`findings?result=broken&${filter}`);
  expect(found.some(({ project }) => project === "unlinked")).toBe(isListed);
});

test("a record in no slice shows its own findings", () => {
  const [{ sources }] = observatory.items(`findings?project=lone&${MORNING}`);
  const { findings } = observatory.get(`records/${sources[0].record}?project=lone`);
  expect(findings.map(({ rule }) => rule)).toContain("mode-matches-route");
});

test.each(["rules", `rules?${WEEK}`])("%s reads no findings but unlinked actions'", (view) => {
  observatory.reader.close();
  const statements = watchStatements();
  observatory.get(view);
  const reading = statements.filter(({ sql }) => sql.includes("FROM findings"));
  expect(reading).not.toEqual([]);
  for (const { sql, steps } of reading) {
    expect(sql).toContain("f.owner = 0");
    expect(steps[0]).toContain("findings_by_owner (owner=?)");
  }
});

test.each([
  "routes?mode=direct&choices=true",
  "admissions?status=available&choices=true",
  "receipts?project=default",
  "evaluations?accepted=true&choices=true",
])("%s reads the records of its page alone, even just after an ingest", (view) => {
  const read = vi.spyOn(Records.prototype, "bodyOf");
  const { total, steps } = pagingOf(`${view}&limit=2`);
  expect(total).toBeGreaterThan(FEW);
  expect(read.mock.calls.length).toBeLessThan(20);
  expect(steps[0]).toContain("COVERING INDEX decisions_in_order");
  expect(steps.join()).not.toContain("ORDER BY");
});

test("a record in no slice leaves nothing behind in the counts when it is replaced", async () => {
  const edited = await observe({ "lone.jsonl": jsonLines(loneRoutes[0]) });
  const { capability_route: first } = loneRoutes[0];
  const counts = () =>
    ["to=2026-01-02", "from=2026-01-02"].map(
      (period) => edited.get(`findings?rule=mode-matches-route&${period}`).total,
    );
  const editTo = (fields) =>
    edited
      .write({ "lone.jsonl": jsonLines({ capability_route: { ...first, ...fields } }) })
      .ingest();

  expect(counts()).toEqual([1, 0]);
  await editTo({ timestamp: "2026-02-01T00:00:00Z" });
  expect(counts()).toEqual([0, 1]);
  await editTo({ candidates: first.candidates.slice(1), stop_reason: "no such reason" });
  expect(counts()).toEqual([0, 0]);
});
