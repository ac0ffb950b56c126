import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { Database } from "@/lib/store/database";
import { action, actionLines, audit } from "../support/actions";
import { jsonLines, observe } from "../support/observatory";

const toolsIn = (observatory) =>
  observatory.get("usage?by=tool").items.map(({ name, actions }) => [name, actions.ahge_action]);

test("a reader's counts follow actions that come, move into a slice and change", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1, 2) });
  const unlinked = () => observatory.get("overview").unlinked_actions;
  expect(unlinked()).toEqual({ ahge_action: 2 });
  await observatory.append("a.jsonl", actionLines(3)).ingest();
  expect(unlinked()).toEqual({ ahge_action: 3 });
  await observatory.write({ "audit.json": audit("s", ["a.jsonl"]) }).ingest();
  expect(unlinked()).toEqual({});

  const renamed = [1, 2, 3].map((number) => action(number, { tool_name: "renamed" }));
  await observatory.write({ "a.jsonl": jsonLines(...renamed) }).ingest();
  expect(toolsIn(observatory)).toEqual([["renamed", 3]]);
});

test("its count for a part of a day takes in the new actions of that part alone", async () => {
  const observatory = await observe({
    "a.jsonl": jsonLines(action(1), action(2, { tool_name: "other" })),
  });
  const beforeTen = () => observatory.get("actions?to=2026-03-02T10:00:00Z").total;
  expect(beforeTen()).toBe(2);
  await observatory.append("a.jsonl", actionLines(3599, 3600)).ingest();
  expect(beforeTen()).toBe(3);
});

test("its counts by day follow actions that come, and those that change their verdict", async () => {
  const onDay = (day, fields) => action(day, { timestamp: `2026-03-0${day}T09:00:00Z`, ...fields });
  const [first, second] = [onDay(1), onDay(2, { tool_name: "other" })];
  const observatory = await observe({ "a.jsonl": jsonLines(first, second) });
  const verdicts = () =>
    observatory.get("days").items.map(({ day, verdicts }) => [day.slice(-1), verdicts]);
  expect(verdicts()).toEqual([
    ["1", { allow: 1 }],
    ["2", { allow: 1 }],
  ]);

  const denied = { ...second, permission_decision: "deny" };
  await observatory.write({ "a.jsonl": jsonLines(first, denied, onDay(3)) }).ingest();
  expect(verdicts()).toEqual([
    ["1", { allow: 1 }],
    ["2", { deny: 1 }],
    ["3", { allow: 1 }],
  ]);
});

test("it reads again only the tags that an ingest changed, and drops those that went", async () => {
  const slice = (number, tool_name) => [
    action(number, { tool_name }),
    audit(`s-${number}`, [`act-${number}`]),
  ];
  const observatory = await observe({ "1.json": slice(1, "kept"), "2.json": slice(2, "old") });
  const tools = () => observatory.get("slices?choices=true").choices.tool.map(({ name }) => name);
  expect(tools()).toEqual(["kept", "old"]);

  await observatory.write({ "2.json": slice(2, "new") }).ingest();
  const all = vi.spyOn(Database.prototype, "all");
  onTestFinished(() => all.mockRestore());
  expect(tools()).toEqual(["kept", "new"]);
  const read = all.mock.results.flatMap(({ value }) => value).filter(({ members }) => members);
  expect(read.map(({ name }) => name)).toContain("new");
  expect(read.map(({ name }) => name)).not.toContain("kept");
});

test("it keeps nothing of a database that a backup has been restored over", async () => {
  const withTool = (tool_name) => observe({ "a.json": action(1, { tool_name }) });
  const [observatory, backup] = [await withTool("first"), await withTool("second")];
  expect(toolsIn(observatory)).toEqual([["first", 1]]);

  const source = new Sqlite(backup.database, { readonly: true });
  await source.backup(observatory.database);
  source.close();
  expect(toolsIn(observatory)).toEqual([["second", 1]]);
});
