import { beforeAll, describe, expect, it } from "vitest";
import { claude, jsonl } from "../logs/support/lines";
import { action, actionLines, actionNames } from "../support/actions";
import { COMPLETE_SLICE } from "../support/complete-slice";
import { Observatory, observe } from "../support/observatory";
import { auditOf, demoInTwoProjects, LISTS } from "./support";

const TIMES = {
  before: "2026-03-01T23:59:59.999Z",
  midnight: "2026-03-02T00:00:00Z",
  noon: "2026-03-02T12:00:00Z",
  after: "2026-03-03T00:00:00Z",
};

const demo = demoInTwoProjects();
const observatory = new Observatory();

/** One slice, action and route for each time, all named after it, and one with no time. */
beforeAll(() => {
  const dated = Object.entries(TIMES).flatMap(([name, timestamp]) => [
    { ...COMPLETE_SLICE.read, action_id: name, tool_name: name, timestamp },
    { ...COMPLETE_SLICE.review, event_id: `review-${name}`, work_slice_id: name, timestamp },
    { capability_route: { route_id: name, timestamp } },
  ]);
  const undated = [
    auditOf({ task_id: "undated", tool_name: "undated" }),
    { capability_route: { route_id: "undated" } },
  ];
  return observatory.write({ "records.json": [...dated, ...undated] }).ingest();
});

it.each([
  ["from=2026-03-02&to=2026-03-03", ["midnight", "noon"]],
  ["from=2026-03-02", ["after", "midnight", "noon"]],
  ["to=2026-03-02", ["before"]],
  ["from=2026-03-02T12:00:00Z&to=2026-03-03T00:00:00.001Z", ["after", "noon"]],
  ["from=2026-03-01T23:59:59.999Z&to=2026-03-02T12:00:00Z", ["before", "midnight"]],
  ["from=2026-03-02T13:00:00%2B01:00&to=2026-03-02T12:00:01Z", ["noon"]],
  ["from=2026-03-02&to=2026-03-02", []],
  ["undated=true", ["undated"]],
  ["undated=false", ["after", "before", "midnight", "noon"]],
])("%s holds %j", (period, names) => {
  const actions = observatory.get(`actions?${period}`);
  const slices = observatory.get(`slices?${period}`);
  expect(actions.items.map(({ tool }) => tool.value).sort()).toEqual(names);
  expect(slices.items.map(({ id }) => id).sort()).toEqual(names);
  expect(
    observatory
      .items(`routes?${period}`)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(names);
  expect([actions.total, slices.total]).toEqual([names.length, names.length]);
});

it("a period has its first moment and not its last, among actions that are alike", async () => {
  const alike = await observe({ "a.jsonl": actionLines(1, 2, 3, 4) });
  const period = "from=2026-03-02T09:00:02Z&to=2026-03-02T09:00:04Z";
  expect(actionNames(alike, `?${period}`)).toEqual(["act-2", "act-3"]);
});

it("says how many undated items a period left out, and only then", () => {
  expect(observatory.get("actions?from=2026-03-02").undated).toBe(1);
  expect(observatory.get("actions").undated).toBeUndefined();
  expect(observatory.get("usage?by=tool&from=2026-03-02").undated_counts).toEqual({
    slices: 1,
    actions: { action_audit: 1 },
    runs: 0,
  });
  expect(observatory.get("timeline?slice=undated&from=2026-03-02").undated).toBe(1);
});

it.each(LISTS.filter((list) => !["rules", "evaluation-matrix"].includes(list)))(
  "every row of %s is in all time or is undated",
  (list) => {
    const { total, undated } = demo.get(`${list}?from=1970-01-01`);
    expect(demo.items(`${list}?undated=true`)).toHaveLength(undated);
    expect(total + undated).toBe(demo.get(list).total);
  },
);

it("counts days that lie thousands of years apart, in order, with the undated last", async () => {
  const times = ["9999-12-31", "1969-12-31", "2026-03-02", "2026-03-02"];
  const actions = times.map((day, number) => action(number, { timestamp: `${day}T12:00:00Z` }));
  const far = await observe({ "a.json": [action(9, { timestamp: "soon" }), ...actions] });
  const totals = far.get("days").items.map(({ day, verdicts }) => [day, Object.values(verdicts)]);
  expect(totals).toEqual([
    ["1969-12-31", [1]],
    ["2026-03-02", [2]],
    ["9999-12-31", [1]],
    ["undated", [1]],
  ]);
});

describe("a finding about unlinked actions", () => {
  const breach = { ...COMPLETE_SLICE.send, permission_decision: "deny" };
  const breaches = new Observatory();
  const actions = [
    ["dated", "2026-03-01T10:00:00Z"],
    ["dated", "2026-03-30T10:00:00Z"],
    ["dated", "soon"],
    ["undated", "soon"],
  ].map(([tool_name, timestamp], number) => action(number, { ...breach, tool_name, timestamp }));
  beforeAll(() => breaches.write({ "a.json": actions }).ingest());

  it.each([
    ["from=2026-03-01T10:00:00Z&to=2026-03-01T11:00:00Z", ["dated"]],
    ["from=2026-03-01T15:00:00Z&to=2026-03-01T16:00:00Z", []],
    ["from=2026-03-10&to=2026-03-11", []],
    ["from=2026-03-30", ["dated"]],
    ["from=2026-03-30&project=other", []],
    ["undated=false", ["dated"]],
    ["undated=true", ["undated"]],
  ])("under %s is listed for the tools %j", (period, tools) => {
    const [{ rule }] = breaches.items("findings?result=broken&not_rule=schema-valid");
    const { items, total } = breaches.get(`findings?rule=${rule}&${period}`);
    const toolOf = ({ actions_query }) => new URLSearchParams(actions_query).get("tool");
    expect(items.map(toolOf)).toEqual(tools);
    expect(total).toBe(tools.length);
  });
});

describe("a run, and the slice that has it,", () => {
  const HOUR = 3600;
  const [long, short] = [claude("long"), claude("short")];
  const linked = new Observatory();
  const files = {
    // From noon on 1 June, with a call at noon on the 3rd.
    "long.jsonl": jsonl(long.prompt(0), long.call(48 * HOUR, "c", "Read"), long.prompt(96 * HOUR)),
    // At noon on the 4th.
    "short.jsonl": jsonl(short.prompt(72 * HOUR)),
    "observatory.json": { runs: ["long", "short"].map((run) => ({ run, slice: "s" })) },
  };
  beforeAll(() => linked.write(files).ingest());

  it.each([
    ["01", ["long"]],
    ["02", []],
    ["03", ["long"]],
    ["04", ["short"]],
    ["05", ["long"]],
  ])("are in all of June %s as they are in the hour from its noon", (day, runs) => {
    const hours = (from, to) => `from=2026-06-${day}T${from}:00Z&to=2026-06-${day}T${to}:00Z`;
    const wholeDay = `from=2026-06-${day}&to=2026-06-0${Number(day) + 1}`;
    for (const period of [wholeDay, hours("12", "13")]) {
      expect(linked.items(`runs?${period}`).map(({ id }) => id)).toEqual(runs);
      expect(linked.get(`slices?${period}`).total).toBe(runs.length);
    }
    expect(linked.get(`overview?${hours("15", "16")}`)).toMatchObject({ slices: 0, runs: 0 });
  });
});

it("the rules and the overview say what a period left out", () => {
  const { undated } = demo.get("findings?from=1970-01-01");
  expect(undated).toBeGreaterThan(0);
  expect(demo.get("rules?from=1970-01-01").undated).toBe(undated);
  expect(observatory.get("overview?from=2026-03-02").undated_counts).toEqual({
    slices: 1,
    runs: 0,
    actions: { action_audit: 1 },
  });
  expect(observatory.get("overview").undated_counts).toBeUndefined();
});
