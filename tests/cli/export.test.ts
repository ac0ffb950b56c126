import { linkSync, readFileSync, symlinkSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { action, actionLines, audit, range } from "../support/actions";
import { run } from "../support/command-line";
import { jsonLines, observe } from "../support/observatory";

const MARKUP = "<img src=x onerror=alert(1)>";

let observatory;
beforeAll(async () => {
  observatory = await observe({
    "a.jsonl": actionLines(...range(1, 1200)),
    "b.jsonl": jsonLines(
      action(0, { tool_name: "=cmd()" }),
      audit("a/b c", ["act-0"], { skill_used: MARKUP, evidence_refs: ["javascript:alert(1)"] }),
      audit("other", ["act-1"]),
    ),
  });
});

const exported = async (...args) => (await run(observatory, ["export", ...args])).stdout;

test.each(["usage?by=tool", "slices/a%2Fb%20c", "actions?limit=2", "openapi.json"])(
  "export %s prints what the API answers",
  async (view) =>
    expect(JSON.parse(await exported(`/api/${view}`))).toMatchObject(observatory.get(view)),
);

test("an id can be given as it is written", async () => {
  expect(JSON.parse(await exported("slices/a/b c")).id).toBe("a/b c");
});

test("a list is exported whole, and its CSV has no live formula", async () => {
  for (const view of ["actions", "actions/", "actions?limit="]) {
    expect(JSON.parse(await exported(view)).items, view).toHaveLength(1201);
  }
  const csv = await exported("actions", "--format", "csv");
  expect(csv.trimEnd().split("\n")).toHaveLength(1202);
  expect(csv).toContain(",'=cmd(),");
});

test.each([
  ["absent", "slices/absent"],
  ["by", "usage?by=score"],
  ["there is no view", "scores"],
  ["query_size", `slices?q=${"a".repeat(9000)}`],
])("a wrong view gets one line that says %s, and exit 2", async (message, view) => {
  const { code, stdout, stderr } = await run(observatory, ["export", view]);
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(message)]);
  expect([code, stdout]).toEqual([2, ""]);
});

test("a report is one file with its slices and the head, and record text stays text", async () => {
  const { code } = await run(observatory, ["report", "a/b c", "other", "--out", "../r.html"]);
  const html = readFileSync(observatory.path("../r.html"), "utf8");
  expect(code).toBe(0);
  for (const text of ["a/b c", "exec-other", "img src=x", observatory.get("status").head]) {
    expect(html).toContain(text);
  }
  expect(html).not.toMatch(/<img|<script|<link|href="javascript/);
});

test("a report never overwrites the database or a source", async () => {
  symlinkSync("records", observatory.path("../link"));
  const before = observatory.bytes();
  const { database } = observatory;
  for (const out of ["b.jsonl", "../link/b.jsonl", database, `${database}-wal`, "absent/r.html"]) {
    expect((await run(observatory, ["report", "other", "--out", out])).code, out).toBe(2);
  }
  expect(observatory.bytes().equals(before)).toBe(true);
});

test("nor a source that is unreadable or only names a slice, but it replaces a report", async () => {
  const own = await observe({ "note.json": { task_id: "s" }, "bad.yaml": "a: [", "r.html": "<p>" });
  const codeFor = async (out) => (await run(own, ["report", "s", "--out", out])).code;
  expect(await Promise.all(["note.json", "bad.yaml", "r.html"].map(codeFor))).toEqual([2, 2, 0]);
});

test("nor a source that it would reach by a hard link, or by a way round", async () => {
  const own = await observe({ "a.json": audit("s"), "in/b.json": audit("t"), "in/most/c": "" });
  linkSync(own.path("a.json"), own.path("r.html"));
  symlinkSync("in/most", own.path("link"));
  for (const out of ["r.html", "link/../b.json", "absent/../in/b.json"]) {
    expect((await run(own, ["report", "s", "--out", out])).code, out).toBe(2);
  }
});

test.runIf(process.platform === "linux")("a report that finds no room exits 1", async () => {
  const { code, stderr } = await run(observatory, ["report", "other", "--out", "/dev/full"]);
  expect([code, stderr]).toEqual([1, expect.stringContaining("cut short for lack of room")]);
});
