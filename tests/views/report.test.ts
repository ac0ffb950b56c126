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

const BARRED = [
  ["state", { "state.next_action": "MARKED" }],
  ["selection", { "selection.task": "MARKED" }],
  ["selection", { "selection.recommended_vehicle.type": "MARKED" }],
  ["audit", { "audit.skill_used": "MARKED" }],
  ["review", { "review.event_id": "MARKED" }],
  ["send", { "send.tool_name": "MARKED" }],
  [
    "audit",
    {
      "audit.execution_id": "MARKED",
      "maker.observability.tool_log_required": false,
      "checker.observability.tool_log_required": false,
    },
  ],
  ["actionAudit", { "actionAudit.agent_id": "MARKED" }],
  ["actionAudit", { "actionAudit.tool_name": "MARKED" }],
];

it.each(BARRED)("leaves out what a no_export %s says in %j, and says so", async (name, edits) => {
  const open = await reportAfter(edits);
  expect(open).toContain("MARKED");
  expect(open).not.toContain("no_export");

  const barred = await reportAfter({ ...edits, [`${name}.restrictions_applied`]: ["no_export"] });
  expect(barred.match(/.{0,80}MARKED.{0,80}/g)).toBeNull();
  expect(barred).toContain("Some records are marked <code>no_export</code>");
  expect(barred).toContain("left out: no_export");
});

it("leaves a verdict out of the chain where its own part is marked no_export", async () => {
  const edits = { "selection.decision.verdict": "MARKED" };
  expect(await reportAfter(edits)).toContain("MARKED");
  const label = { "selection.decision.restrictions_applied": ["no_export"] };
  expect((await reportAfter({ ...edits, ...label })).match(/.{0,80}MARKED/g)).toBeNull();
});

const NO_EXPORT = { restrictions_applied: ["no_export"] };
const inAudit = (number, fields) =>
  audit("s", [], { execution_id: `e-${100 + number}`, ...fields });

it.each([
  ["sum", (number) => ({ cost: { tokens_used: number < 12 ? 1 : 777_000 } }), "777011"],
  ["list of skills", (number) => ({ skill_used: number < 12 ? undefined : "zebra" }), "zebra"],
])("leaves out a %s whose no_export source is one of very many", async (_, fieldsOf, value) => {
  const allowed_skills = range(1, 12).map((number) => `skill-${number}`);
  const contract = { agent_harness_contract: { contract_id: "c", task_id: "s", allowed_skills } };
  const reportWith = async (label) => {
    const audits = range(1, 12).map((n) => inAudit(n, { ...fieldsOf(n), ...(n === 12 && label) }));
    return (await observe({ "a.json": [contract, ...audits] })).text("report?slice=s");
  };
  expect(await reportWith({})).toContain(value);
  expect(await reportWith(NO_EXPORT)).not.toContain(value);
});

it.each([
  ["no_content_export", { "review.restrictions_applied": ["no_content_export"] }],
  ["no_export outside a list", { "review.restrictions_applied": "no_export" }],
  ["no_export on its payload", { "review.payload_metadata": NO_EXPORT }],
])("leaves out an event that is marked %s", async (_, label) => {
  const report = await reportAfter({ "review.event_id": "MARKED", ...label });
  expect(report.match(/.{0,80}MARKED/g)).toBeNull();
  expect(report).toContain("left out: no_export");
});

it("leaves out an observation whose recovery is marked no_export", async () => {
  const observation = { ...adding("observation"), "observation.observation_id": "MARKED" };
  expect(await reportAfter(observation)).toContain("MARKED");
  const barred = await reportAfter({ ...observation, "observation.recovery": NO_EXPORT });
  expect(barred.match(/.{0,80}MARKED/g)).toBeNull();
});

it("leaves out a record whose envelope is marked no_export", async () => {
  const state = { loop_state: { ...COMPLETE_SLICE.state, next_action: "MARKED" } };
  expect(await reportAfter({ state })).toContain("MARKED");
  const barred = await reportAfter({ state: { ...state, ...NO_EXPORT } });
  expect(barred.match(/.{0,80}MARKED/g)).toBeNull();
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
