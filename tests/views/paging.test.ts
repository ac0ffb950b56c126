import { afterEach, beforeAll, describe, expect, it, vi } from "vitest";
import { forget } from "@/lib/ingest/history/forget";
import { Database } from "@/lib/store/database";
import { action, actionLines, range } from "../support/actions";
import { jsonLines, Observatory, observe } from "../support/observatory";
import { demoInTwoProjects, LISTS, withQuery } from "./support";

const demo = demoInTwoProjects();

const TARGETS = [
  ...LISTS,
  "actions?order=desc",
  "actions?slice=fix-rounding-114",
  "findings?result=holds",
  "usage?by=tool",
  "records?slice=fix-rounding-114",
];

function pagesOf(target, limit, start, direction, observatory = demo) {
  const pages = [];
  for (let cursor = start; cursor !== null; cursor = pages.at(-1)[direction]) {
    pages.push(observatory.get(withQuery(target, `limit=${limit}&cursor=${cursor}`)));
  }
  return pages;
}

describe.each(TARGETS)("%s", (target) => {
  const aboutFivePages = (all) => Math.ceil(all.length / 5);

  it("gives each row once, forward from the first page", () => {
    const all = demo.items(target);
    const pages = pagesOf(target, aboutFivePages(all), "", "next");
    expect(pages.length).toBeGreaterThan(2);
    expect(pages.flatMap(({ items }) => items)).toEqual(all);
    expect(new Set(all.map((item) => JSON.stringify(item))).size).toBe(all.length);
    expect(pages.map(({ total }) => total)).toEqual(pages.map(() => all.length));
    expect(pages[0].previous).toBeNull();
  });

  it("gives each row once, back from the last page", () => {
    const all = demo.items(target);
    const pages = pagesOf(target, aboutFivePages(all), "last", "previous");
    expect(pages.toReversed().flatMap(({ items }) => items)).toEqual(all);
    expect(pages[0].next).toBeNull();
  });

  it("returns to the same page after a step forward and a step back", () => {
    const page = (cursor) => demo.get(withQuery(target, `limit=2&cursor=${cursor}`));
    const second = page(page("").next);
    expect(page(page(second.next).previous)).toEqual(second);
  });
});

it.each([
  ["records?slice=s", { agent_action_audit_record: { task_id: "s", tool_name: "WORD" } }],
  ["findings?rule=schema-valid", { visual_ops_event: { event_type: "WORD" } }],
  ["routes", { capability_route: { selected_mode: "WORD" } }],
])("%s has a line that left its file beside the equal one in its place", async (target, record) => {
  const line = jsonLines(record);
  const observatory = await observe({ "a.jsonl": line + line });
  await observatory.write({ "a.jsonl": line.replace("WORD", "OTHER") + line }).ingest();
  const pages = pagesOf(target, 1, "", "next", observatory);
  expect([pages[0].total, pages.flatMap(({ items }) => items).length]).toEqual([3, 3]);
});

it("pages and counts a file that grew in two projects, also after some is forgotten", async () => {
  const observatory = new Observatory().write({ "a.jsonl": "" });
  for (const numbers of [
    [4, 1, 5],
    [6, 2],
    [7, 3, 8],
  ]) {
    observatory.append("a.jsonl", actionLines(...numbers));
    for (const project of ["b", "a"]) await observatory.ingest(["."], { project });
  }
  const target = `records?file=${observatory.path("a.jsonl")}`;
  const expectListed = (numbers) => {
    const names = ["a", "b"].flatMap((project) => numbers.map((n) => `${project} act-${n}`));
    const forward = pagesOf(target, 2, "", "next", observatory);
    const back = pagesOf(target, 2, "last", "previous", observatory).toReversed();
    for (const pages of [forward, back]) {
      const items = pages.flatMap((page) => page.items);
      expect(items.map(({ project, name }) => `${project} ${name}`)).toEqual(names);
      expect(pages[0].total).toBe(names.length);
    }
    expect(observatory.get(`${target}&project=a`).total).toBe(numbers.length);
  };
  expectListed([4, 1, 5, 6, 2, 7, 3, 8]);
  await forget({ database: observatory.database, before: Date.parse(action(4).timestamp) });
  expectListed([4, 5, 6, 7, 8]);
});

describe("actions of many tools, over many days", () => {
  const HOUR = 3600;
  const observatory = new Observatory();
  // Some days are crowded and some have nothing. One action in eleven has no time.
  const actions = range(1, 90).map((number) => {
    const hours = number % 3 === 0 ? 48 + (number % 10) : number * 7;
    const undated = number % 11 === 0 ? { timestamp: undefined } : {};
    const fields = { action_id: `act-${number}`, tool_name: `tool-${number % 37}`, ...undated };
    return action(hours * HOUR + number, fields);
  });
  beforeAll(() => observatory.write({ "a.jsonl": jsonLines(...actions) }).ingest());
  afterEach(() => vi.restoreAllMocks());

  it.each([
    "actions?order=asc",
    "actions?order=desc",
    "actions?not_tool=tool-3&from=2026-03-04T12:00:00Z&to=2026-03-20T06:00:00Z",
  ])("%s misses no row, at any size of page and in either direction", (target) => {
    const all = observatory.get(`${target}&limit=1000`).items;
    expect(all.length).toBeGreaterThan(40);
    for (const limit of [1, 2, 7]) {
      const forward = pagesOf(target, limit, "", "next", observatory);
      const back = pagesOf(target, limit, "last", "previous", observatory).toReversed();
      for (const pages of [forward, back]) expect(pages.flatMap(({ items }) => items)).toEqual(all);
    }
  });

  it("looks only into the facets of the days that a page spans", () => {
    const { previous } = observatory.get("actions?limit=20&cursor=last");
    const all = vi.spyOn(Database.prototype, "all");
    observatory.get(`actions?limit=2&cursor=${previous}`);
    const [, { facets }] = all.mock.calls.find(([sql]) => sql.includes("AS key0"));
    expect(JSON.parse(facets).length).toBeLessThan(10);
  });
});
