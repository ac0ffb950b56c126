import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { action, actionLines, audit } from "../support/actions";
import { jsonLines, observe } from "../support/observatory";

const toolsIn = (observatory) =>
  observatory.items("usage?by=tool").map(({ name, actions }) => [name, actions.ahge_action]);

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

test("it keeps nothing of a database that a backup has been restored over", async () => {
  const withTool = (tool_name) => observe({ "a.json": action(1, { tool_name }) });
  const [observatory, backup] = [await withTool("first"), await withTool("second")];
  expect(toolsIn(observatory)).toEqual([["first", 1]]);

  const source = new Sqlite(backup.database, { readonly: true });
  await source.backup(observatory.database);
  source.close();
  expect(toolsIn(observatory)).toEqual([["second", 1]]);
});
