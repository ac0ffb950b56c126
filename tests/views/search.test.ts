import { expect, it } from "vitest";
import { COMPLETE_SLICE, SLICE } from "../support/complete-slice";
import { observe } from "../support/observatory";
import { auditOf, demoInTwoProjects } from "./support";

const demo = demoInTwoProjects();

const find = (text, query = "", observatory = demo) =>
  observatory.items(`search?q=${encodeURIComponent(text)}&${query}`);

it.each([
  ["rounding fault", "slice", "fix-rounding-114"],
  ["ROUND", "slice", "fix-rounding-114"],
  ["0de30000", "run", "0de30000-0000-4000-8000-000000000001"],
  ["route-116", "record", "route-116-1"],
  ["db_mig", "tool", "db_migrate"],
  ["debugg", "skill", "debugging"],
  ["executor", "agent", "executor"],
  ["commit needs", "rule", "commit-needs-authorisation"],
  ["envelopes", "file", expect.stringMatching(/envelopes\.yaml$/)],
])("finds %j as a %s", (text, kind, name) => {
  expect(find(text)).toContainEqual(expect.objectContaining({ kind, name }));
});

it("keeps each kind together, with at most ten of it", () => {
  const kinds = find("re").map(({ kind }) => kind);
  const groups = kinds.filter((kind, at) => kind !== kinds[at - 1]);
  expect(groups).toEqual([...new Set(kinds)]);
  expect(groups.length).toBeGreaterThan(3);
  expect(kinds.filter((kind) => kind === "file")).toHaveLength(10);
});

it("keeps to a project", () => {
  const projects = (query) =>
    find("fix-rounding", query)
      .filter(({ kind }) => kind === "slice")
      .map(({ project }) => project);
  expect(projects("")).toEqual(["copy", "demo"]);
  expect(projects("project=copy")).toEqual(["copy"]);
});

it.each(['"', "*", "(", "^", "\\", "%", "\0", "'; --", " ", "\u{10FFFF}"])(
  "finds nothing for %j, and passes over it beside a word",
  (text) => {
    expect(find(text)).toEqual([]);
    expect(find(`${text}db_migrate${text}`).map(({ name }) => name)).toContain("db_migrate");
  },
);

it.each(["db_migrate OR rounding", "NEAR(fix rounding)", "kind: slice", "x".repeat(2000)])(
  "takes search syntax for words, case %#",
  (text) => {
    expect(find(text).filter(({ kind }) => kind !== "rule")).toEqual([]);
  },
);

it.each(["Überprüfung", "проверка", "检查权限"])("finds %s", async (name) => {
  const observatory = await observe({ "audit.json": auditOf({ task_id: name }) });
  expect(find(name.slice(0, 3), "", observatory)).toMatchObject([{ kind: "slice", name }]);
});

it.each([
  ["修复API认证错误", "认证", "证认"],
  ["修复API认证错误", "api", "pi"],
  ["修复API认证错误", "API认证", "API错误"],
  ["ユーザー権限を確認する", "権限 確認", "権確"],
  ["ตรวจสอบสิทธิ์", "สิทธิ์", "สอน"],
])("finds %s by %s, and not by %s", async (name, part, other) => {
  const observatory = await observe({ [`${name}.json`]: auditOf({ task_id: name }) });
  const kindsFor = (text) => find(text, "", observatory).map(({ kind }) => kind);
  expect(kindsFor(part)).toEqual(expect.arrayContaining(["slice", "file"]));
  expect(kindsFor(other)).not.toContain("slice");
});

it("finds a slice in a period only if one of its records is in it", async () => {
  const { review } = COMPLETE_SLICE;
  const later = { ...review, event_id: "later", timestamp: "2026-05-02T10:00:00Z" };
  const observatory = await observe({ "events.json": [review, later] });
  const slicesIn = (period) => find(SLICE, period, observatory).map(({ id }) => id);
  expect(slicesIn("from=2026-04-01&to=2026-05-01")).toEqual([]);
  expect(slicesIn("from=2026-05-01")).toEqual([SLICE]);
});

it.each([
  ["ΠΡΟΣΘΗΚΗ", "ΠΡΟΣ"],
  ["İzin", "izin"],
  ["Cafe\u0301", "CAF\u00c9"],
])("the slice filter finds %j by %j, as search does", async (id, text) => {
  const observatory = await observe({ "a.json": auditOf({ task_id: id }) });
  expect(observatory.get(`slices?q=${encodeURIComponent(text)}`).total).toBe(1);
  expect(find(text, "", observatory)).toContainEqual(expect.objectContaining({ id }));
});
