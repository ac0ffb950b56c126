import { expect, test } from "vitest";
import { checkFiles, checkRecords, jsonSchemaOf, rules, schemas } from "@/lib/package";
import { DEMO } from "../support/files";
import { observePaths } from "../support/observatory";

test("checkFiles finds what an ingest finds", async () => {
  const stored = (await observePaths(DEMO)).items("findings");
  const { findings, problems } = await checkFiles([DEMO]);
  expect(stored.length).toBeGreaterThan(0);
  expect(findings).toEqual(stored);
  expect(problems).toEqual([]);
  expect(rules.map(({ id }) => id)).toEqual(expect.arrayContaining(stored.map(({ rule }) => rule)));
});

test("checkFiles takes one path without a list", async () => {
  expect((await checkFiles(DEMO)).records).toBeGreaterThan(0);
});

test("checkRecords points at the record by its index, and counts what it recognised", async () => {
  const action = { action_id: "a", permission_decision: "deny", side_effect_committed: true };
  const { findings, records } = await checkRecords([{ unrelated: true }, action]);
  const finding = findings.find(({ rule }) => rule === "commit-needs-authorisation");
  expect(finding.sources.map(({ pointer }) => pointer)).toContain("/1/permission_decision");
  expect(records).toBe(1);
});

test.each(Object.keys(schemas))("the schema of %s has a JSON Schema with its fields", (kind) => {
  expect(Object.keys(jsonSchemaOf(kind).properties)).toEqual(Object.keys(schemas[kind].shape));
});
