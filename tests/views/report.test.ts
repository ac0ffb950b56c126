import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { adding } from "../rules/cases/edits";
import { actionLines, audit, range } from "../support/actions";
import { COMPLETE_SLICE, SLICE } from "../support/complete-slice";
import { DEMO } from "../support/files";
import { jsonLines, observe, observePaths } from "../support/observatory";
import { observeEdited } from "../support/observe-slice";
import { request } from "./support";

const TARGET = `report?slice=${SLICE}`;
const reportAfter = async (edits = {}) => (await observeEdited(edits)).text(TARGET);

it("is one download that needs no script, network or other file", async () => {
  const response = request(await observeEdited(), TARGET);
  expect(response.headers.get("content-disposition")).toContain("evidence-report.html");
  const report = await response.text();
  expect(report).toMatch(/^<!doctype html>/);
  expect(report).toContain("default-src 'none'");
  expect(report).not.toMatch(/<(script|link|img|iframe|a)\b|url\(|@import/);
});

it("holds the slice's fields, chain and findings", async () => {
  const report = await reportAfter({ "send.permission_decision": "deny" });
  expect(report).toMatch(/<td>Vehicle<\/td><td>orchestrated_workflow<\/td>.*selection\.yaml:\d+/);
  expect(report).toContain("<td>Orchestration</td>");
  expect(report).toMatch(/commit-needs-authorisation<\/code><\/td><td><span class="state broken"/);
});

it("puts each name, and each value of a conflict, beside its own sources", async () => {
  const report = await reportAfter({ "routing.selected_vehicle": "loop" });
  const filesBeside = (value) => {
    const [row] = report.match(new RegExp(`<td>${value} .*?</tr>`, "s"));
    return row.match(/\w+(?=\.yaml)/g).sort();
  };
  expect(filesBeside("loop")).toEqual(["routing"]);
  expect(filesBeside("orchestrated_workflow")).toEqual(["audit", "selection"]);
  expect(filesBeside("refund_send")).toEqual(expect.arrayContaining(["maker", "send"]));
});

it("gives what other records say of a field, unless they are marked no_export", async () => {
  const run = { ...adding("loop_run"), "loop_run.final_outcome": "abandoned" };
  expect(await reportAfter(run)).toContain("<code>final_outcome</code>: abandoned");
  const barred = await reportAfter({ ...run, "loop_run.restrictions_applied": ["no_export"] });
  expect(barred).not.toContain("abandoned");
});

it("gives the hash of every source file, and the ledger's head", async () => {
  const observatory = await observeEdited();
  const report = observatory.text(TARGET);
  for (const name of Object.keys(COMPLETE_SLICE)) {
    const bytes = readFileSync(observatory.path(`${name}.yaml`));
    expect(report, name).toContain(createHash("sha256").update(bytes).digest("hex"));
  }
  expect(report).toContain(`<code>${observatory.get("status").head}</code>`);
});

it("gives the hash of a file that only holds actions, and of no other slice's", async () => {
  const numbers = range(1, 30);
  const files = Object.fromEntries(numbers.map((n) => [`day-${n}.jsonl`, actionLines(n)]));
  const refs = numbers.map((number) => `act-${number}`);
  const audits = jsonLines(audit("most", refs.slice(1)), audit("other", refs.slice(0, 1)));
  const report = (await observe({ ...files, "audits.jsonl": audits })).text("report?slice=most");
  const isHashed = (text) => report.includes(createHash("sha256").update(text).digest("hex"));
  expect(numbers.filter((number) => isHashed(actionLines(number)))).toEqual(numbers.slice(1));
});

it("says where a hash does not cover a record, which an edit does not leave", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1), "s.json": audit("s", ["act-1"]) });
  const remarksAfter = async (files) => {
    await observatory.write(files).ingest();
    return observatory.text("report?slice=s").match(/had left the file/g) ?? [];
  };
  expect(await remarksAfter({ "s.json": audit("s", ["act-1", "act-2"]) })).toHaveLength(0);
  expect(await remarksAfter({ "a.jsonl": actionLines(2) })).toHaveLength(1);
  expect(await remarksAfter({ "a.jsonl": actionLines(2, 1) })).toHaveLength(0);
});

it("marks a record that is gone from its source", async () => {
  const [first, second] = ["e-1", "e-2"].map((execution_id) => audit("s", [], { execution_id }));
  const observatory = await observe({ "a.jsonl": jsonLines(first, second) });
  await observatory.write({ "a.jsonl": jsonLines(first) }).ingest();
  const rows = observatory.text("report?slice=s").split("<tr>");
  expect(rows.filter((row) => row.includes("gone from its source"))).toEqual([
    expect.stringContaining("<td>e-2</td>"),
  ]);
});

it.each([
  ["slice=absent", 404],
  [`slice=${SLICE}&project=absent`, 404],
  ["q=absent", 400],
])("is refused for %s before any of it is sent", async (query, status) => {
  expect(request(await observeEdited(), `report?${query}`).status).toBe(status);
});

it("escapes what records say", async () => {
  const markup = `<img src=x onerror="alert('&')">`;
  const report = await reportAfter({ "state.next_action": markup, "send.tool_name": markup });
  expect(report).toContain("&lt;img src=x onerror=&quot;alert(&#39;&amp;&#39;)&quot;&gt;");
  expect(report).not.toContain("<img");
});

it("on a period, has every slice that the period selects, and no other", async () => {
  const observatory = await observePaths(DEMO);
  const filter = "from=2026-06-10&to=2026-06-20&gaps=true";
  const selected = observatory.items(`slices?${filter}`).map(({ id }) => id);
  const headings = observatory.text(`report?${filter}`).matchAll(/<h2>([\w-]+)<\/h2>/g);
  expect(selected.length).toBeGreaterThan(1);
  expect([...headings].map(([, id]) => id)).toEqual(selected);
});

it("has each slice that a list has under the same ids, once", async () => {
  const observatory = await observeEdited();
  await observatory.ingest(["."], { project: "other" });
  const projectsIn = (target) =>
    [...observatory.text(target).matchAll(/Project (\w+)\./g)].map(([, project]) => project);
  expect(projectsIn(TARGET)).toEqual(["default", "other"]);
  expect(observatory.text(TARGET).match(/(?<=audit\.yaml<\/code> in )\w+/g)).toEqual([
    "default",
    "other",
  ]);
  expect(projectsIn(`${TARGET}&project=other`)).toEqual(["other"]);
  expect(projectsIn(`${TARGET}&slice=${SLICE}&project=other`)).toEqual(["other"]);
});
