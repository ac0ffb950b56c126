import { expect, test } from "vitest";
import { claude, genAi, jsonl, span, traces } from "../logs/support/lines";
import { action, actionLines, audit } from "../support/actions";
import { answersOf, expectSameAnswers } from "../support/answers";
import { COMPLETE_SLICE, edited, filesOf } from "../support/complete-slice";
import { MORE_RECORDS } from "../support/more-records";
import { jsonLines, Observatory, observe } from "../support/observatory";
import { transcript } from "../support/transcripts";

const rival = (tool_name) => action(1, { tool_name });

test("one project's ingest leaves another's rival actions in place", async () => {
  const observatory = new Observatory().write({
    "p.jsonl": jsonLines(rival("a"), rival("b")),
    "q.jsonl": jsonLines(rival("c"), rival("d")),
  });
  await observatory.ingest(["p.jsonl"], { project: "p" });
  await observatory.ingest(["q.jsonl"], { project: "q" });
  const tools = observatory.items("actions").map(({ tool }) => tool.value);
  expect(tools.sort()).toEqual(["a", "b", "c", "d"]);
});

test.each([
  ["a path", "logs/a.jsonl"],
  ["the end of a path", "a.jsonl"],
  ["a run's id", "run-1"],
])("%s does not lead into another project", async (_, ref) => {
  const logs = { "logs/a.jsonl": actionLines(1), "logs/run.jsonl": transcript("run-1") };
  const observatory = await observe(logs, { project: "other" });
  await observatory.write({ "audit.json": audit("s", [ref]) }).ingest(["audit.json"]);
  expect(observatory.slice("s").references).toMatchObject([{ status: "missing" }]);
});

test("a path does not lead to a run that only another project has read there", async () => {
  const observatory = await observe({ "run.jsonl": transcript("run-1") }, { project: "other" });
  await observatory.write({ "run.jsonl": "", "audit.json": audit("s", ["run.jsonl"]) }).ingest();
  expect(observatory.slice("s").references).toMatchObject([{ status: "missing" }]);
});

test("a run that two projects have read counts once in a slice of either", async () => {
  const files = { "run.jsonl": transcript("run-1"), "audit.json": audit("s", ["run.jsonl"]) };
  const observatory = await observe(files, { project: "other" });
  await observatory.ingest();
  const { runs, tokens } = observatory.slice("s");
  expect(runs.map(({ id }) => id)).toEqual(["run-1"]);
  expect(tokens.value).toBe(120);
});

test("a run names a slice for its own project, and not for its namesake in another", async () => {
  const trace = (values) => traces([span("a", "", genAi.agent("lead", values))]);
  const observatory = new Observatory().write({
    "naming.json": trace({ "aletheia.work_slice_id": "s" }),
    "own/silent.json": trace({}),
    "own/audit.json": audit("s", []),
  });
  await observatory.ingest(["naming.json"], { project: "other" });
  await observatory.ingest(["own"]);
  expect(observatory.get("slices/s?project=other").runs).toHaveLength(1);
  expect(observatory.get("slices/s?project=default").runs).toEqual([]);
});

test("runs of one id in two projects each count their own calls", async () => {
  const first = { "a.jsonl": transcript("run-1", { tools: ["Read", "Write"] }) };
  const observatory = await observe(first, { project: "other" });
  await observatory.write({ "b.jsonl": transcript("run-1") }).ingest(["b.jsonl"]);
  const callsIn = (project) => observatory.get(`runs/run-1?project=${project}`).tool_calls.value;
  expect([callsIn("other"), callsIn("default")]).toEqual([2, 0]);
});

test("a review does not join an execution of another project", async () => {
  const review = { "review.json": MORE_RECORDS.debt_review };
  const observatory = await observe(review, { project: "other" });
  observatory.write({ "audit.json": audit("s", [], { execution_id: "exec-1" }) });
  await observatory.ingest(["audit.json"]);
  expect(observatory.items("records?slice=s").map(({ kind }) => kind)).toEqual(["execution_audit"]);
});

test("duplicate-id cites no rival from another project", async () => {
  const rivals = { "p.jsonl": jsonLines(rival("a"), rival("b")) };
  const observatory = await observe(rivals, { project: "other" });
  await observatory.write({ "q.jsonl": jsonLines(rival("c"), rival("d")) }).ingest(["q.jsonl"]);
  const findings = observatory.items("findings?rule=duplicate-id&project=default");
  const cited = findings.flatMap(({ sources }) => sources.map(({ file }) => file));
  expect([...new Set(cited)]).toEqual([observatory.path("q.jsonl")]);
});

test("one project's ingest takes none of another's files for gone", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1) }, { project: "other" });
  expect((await observatory.ingest()).files.gone).toBe(0);
  expect(observatory.items("sources").map(({ state }) => state)).toEqual(["read", "read"]);
});

test("a record's history holds no version from another project", async () => {
  const observatory = await observe({ "a.json": rival("a") }, { project: "other" });
  await observatory.write({ "b.json": rival("b") }).ingest(["b.json"]);
  const [{ source }] = observatory.items("actions?project=default");
  expect(observatory.get(`records/${source.record}`).history).toEqual([]);
});

test("one project's tool aliases do not hold in another", async () => {
  const aliases = { "observatory.yaml": "tool_aliases: { ledger_read: [Ledger] }" };
  const observatory = await observe(aliases, { project: "other" });
  const files = filesOf(edited(COMPLETE_SLICE, { "read.tool_name": "Ledger" }));
  await observatory.write(files).ingest(Object.keys(files));
  expect(observatory.items("findings?rule=tool-within-contract&result=broken")).toHaveLength(1);
});

test("an id that several projects have means the default project's", async () => {
  const observatory = await observe({ "audit.json": audit("s", []) }, { project: "alpha" });
  await observatory.ingest();
  expect(observatory.slice("s").project).toBe("default");
});

const audited = (...tools) =>
  jsonLines(...tools.map((tool_name) => ({ ...COMPLETE_SLICE.actionAudit, tool_name })));

function startingSubagent(session, subagent_type) {
  const [parent, child] = [claude(session), claude(session, { isSidechain: true, agentId: "sub" })];
  const own = (line) => ({ ...line, uuid: `${session}-${line.uuid}` });
  const lines = [
    parent.call(1, "c1", "Agent", { subagent_type }),
    child.prompt(2),
    parent.result(3, "c1", {}, { toolUseResult: { agentId: "sub" } }),
  ];
  return jsonl(lines.map(own));
}

const referring = jsonLines(audit("s", [], { evidence_refs: ["act-1"] }));

test.each([
  ["one action in two projects", actionLines(1), actionLines(1), "second"],
  ["repeats of an action with no id", audited("Other", "Read"), audited("Read", "Read")],
  ["two targets of one reference", jsonLines(rival("a")), jsonLines(rival("b"))],
  ["two subagents of one id", startingSubagent("s1", "writer"), startingSubagent("s2", "reader")],
])("%s: no tie is broken by the order of ingests", async (_, a, b, project = "default") => {
  const forwards = new Observatory().write({ "a.jsonl": a, "b.jsonl": b, "s.jsonl": referring });
  const backwards = new Observatory(forwards.folder);
  const steps = [["s.jsonl"], ["a.jsonl"], ["b.jsonl", { project }]];
  for (const [file, options] of steps) await forwards.ingest([file], options);
  for (const [file, options] of steps.toReversed()) await backwards.ingest([file], options);

  expectSameAnswers(answersOf(forwards), answersOf(backwards));
  for (const search of ["search?q=act-1", "search?q=sub"]) {
    expect(forwards.get(search)).toEqual(backwards.get(search));
  }
});
