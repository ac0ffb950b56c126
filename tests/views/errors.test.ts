import { expect, it } from "vitest";
import { Observatory } from "../support/observatory";
import { demoInTwoProjects, LISTS, request } from "./support";

const demo = demoInTwoProjects();

async function failureOf(target) {
  const response = request(demo, target);
  return { status: response.status, body: await response.json() };
}

it.each([
  ["slices?limit=0", "limit"],
  ["slices?limit=1001", "limit"],
  ["slices?limit=many", "limit"],
  ["slices?cursor=nonsense", "cursor"],
  ["slices?from=yesterday", "from"],
  ["slices?to=2026-02-30", "to"],
  ["usage?by=tool&from=2026-06-02&to=2026-06-01", "from"],
  ["findings?rule=commit-needs-authorization", "rule"],
  ["actions?not_rule=nil", "not_rule"],
  ["slices?project=a&project=b", "project"],
  ["slices?colour=red", "colour"],
  ["slices?format=xml", "format"],
  ["slices?missing=everything&format=csv", "missing"],
  ["actions?linked=perhaps", "linked"],
  ["usage?by=person", "by"],
  ["findings?result=fine", "result"],
  ["routes?mode=indirect", "mode"],
  ["records", "slice"],
  ["report?from=2030-01-01", "slice"],
])("%s is a 400 that names %s", async (target, name) => {
  const message = expect.stringMatching(new RegExp(`^${name}: .`));
  expect(await failureOf(target)).toEqual({
    status: 400,
    body: { error: { code: "bad_parameter", message } },
  });
});

it("refuses the cursor of another list", async () => {
  const { next } = demo.get("slices?limit=1");
  expect((await failureOf(`rules?cursor=${next}`)).status).toBe(400);
});

it.each([
  ...["slices", "runs", "routes", "admissions", "evaluations", "records"].map((at) => `${at}/nil`),
  "slices/%E0%A4%A",
  "slices/docs-fix-101?project=nil",
  "report?slice=docs-fix-101&slice=nil",
  "usage/tool",
  "nil",
])("%s is a 404", async (target) => {
  expect(await failureOf(target)).toEqual({
    status: 404,
    body: { error: { code: "not_found", message: expect.any(String) } },
  });
});

it.each(LISTS.filter((list) => list !== "rules"))("%s is empty before any ingest", (list) => {
  expect(new Observatory().get(list)).toMatchObject({ items: [], total: 0, next: null });
});
