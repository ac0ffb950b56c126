import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { Observatory, observe } from "../support/observatory";
import { transcript } from "../support/transcripts";
import { claude, genAi, indented, jsonl, span, traces } from "./support/lines";

const s = claude("session-1");
const child = claude("session-1", { isSidechain: true, agentId: "agent-1" });
const logs = {
  "logs/session.jsonl": jsonl(
    s.call(1, "c1", "Read"),
    s.result(2, "c1"),
    s.call(3, "c2", "Write"),
    s.result(4, "c2"),
  ),
  "logs/agent.jsonl": jsonl(child.call(5, "c3", "Grep"), child.result(6, "c3")),
};
const config = `runs: [{ run: session-1, slice: slice-1, agent: reader }]
tool_aliases: { file_read: [Read, Grep] }
`;
const audit = (ref) => ({
  execution_audit_extension: { execution_id: "e1", task_id: "slice-1", evidence_refs: [ref] },
});
const runsIn = (observatory) => observatory.items("runs?slice=slice-1").map(({ id }) => id);

describe("a run joins a slice, with its child runs,", () => {
  test.each([
    ["through observatory.yaml", { "plan/observatory.yaml": config }],
    ["when a record refers to its id", { "plan/audit.json": audit("session-1") }],
    ["when a record refers to its file", { "plan/audit.json": audit("../logs/session.jsonl") }],
  ])("%s, before or after it is ingested", async (_title, link) => {
    for (const order of [
      ["logs", "plan"],
      ["plan", "logs"],
    ]) {
      const observatory = new Observatory().write({ ...logs, ...link });
      for (const folder of order) await observatory.ingest([folder]);
      expect(runsIn(observatory).sort()).toEqual(["agent-1", "session-1"]);
      expect(observatory.items("actions?slice=slice-1")).toHaveLength(3);
    }
  });

  const named = { "aletheia.work_slice_id": "slice-1" };
  const nested = (values) => [
    span("a", "", genAi.agent("lead", values)),
    span("b", "a", genAi.agent("helper")),
  ];

  test.each([
    ["span", traces(nested(named))],
    ["resource", traces(nested({}), named)],
  ])("when its %s names the slice, citing that attribute", async (_title, request) => {
    const text = indented(request);
    const observatory = await observe({ "trace.json": text });
    expect(runsIn(observatory).sort()).toEqual(["b", "trace-1"]);
    const line = text.split("\n").findIndex((each) => each.includes('"slice-1"')) + 1;
    expect(observatory.get("runs/trace-1").links).toMatchObject([{ sources: [{ line }] }]);
  });
});

test("a resource can name its slice by a number", async () => {
  const request = traces([span("a", "", genAi.agent("lead"))], { "aletheia.work_slice_id": 1042 });
  const observatory = await observe({ "trace.json": request });
  expect(observatory.items("runs?slice=1042")).toHaveLength(1);
});

test("a subagent's own subagent joins the slice too", async () => {
  const observatory = await observe({
    "trace.json": traces([
      span("a", "", genAi.agent("lead")),
      span("b", "a", genAi.agent("helper")),
      span("c", "b", genAi.agent("searcher")),
    ]),
    "audit.json": audit("trace-1"),
  });
  expect(runsIn(observatory).sort()).toEqual(["b", "c", "trace-1"]);
});

test("a reference to a session whose own log is absent links its subagent", async () => {
  const observatory = await observe({
    "agent.jsonl": logs["logs/agent.jsonl"],
    "audit.json": audit("session-1"),
  });
  expect(runsIn(observatory)).toEqual(["agent-1"]);
});

test("a call leads to the run that it started only once that run's log is read", async () => {
  const result = s.result(2, "c1", {}, { toolUseResult: { agentId: "agent-1" } });
  const observatory = await observe({ "session.jsonl": jsonl(s.call(1, "c1", "Agent"), result) });
  const started = () => observatory.items("actions?tool=Agent")[0].child_run;
  expect(started()).toBeNull();
  await observatory.write({ "agent.jsonl": logs["logs/agent.jsonl"] }).ingest();
  expect(started()).toBe("agent-1");
});

test("a run that nothing names stays unlinked", async () => {
  const observatory = await observe({ ...logs, "audit.json": audit("session-2") });
  expect(runsIn(observatory)).toEqual([]);
  expect(observatory.items("runs?linked=false")).toHaveLength(2);
});

test("each faulty link is reported at its own line, and the others still count", async () => {
  const text = `runs:
  - only words
  - { run: session-1 }
  -
  - { run: session-1, slice: slice-1, agnet: reader }
`;
  const observatory = await observe({ ...logs, "observatory.yaml": text });
  const findings = observatory.items("findings?rule=schema-valid&result=broken");
  expect(findings.map(({ sources, message }) => [sources[0].line, message]).sort()).toEqual([
    [2, "Run link: the record is [withheld], not an object."],
    [3, "Run link: slice is absent."],
    [4, "Run link: the record is null."],
    [5, "Run link: agnet is not a field of this kind."],
  ]);
  expect(runsIn(observatory)).toContain("session-1");
});

test("a write under a contract that allows only reading is a finding that cites both", async () => {
  const contract = `agent_harness_contract:
  contract_id: ahc-1
  task_id: slice-1
  agent_id: reader
  allowed_tools:
    - { name: file_read, permission: read }
`;
  const observatory = await observe({ ...logs, "observatory.yaml": config, "ahc.yaml": contract });
  const findings = observatory.items("findings?rule=tool-within-contract&result=broken");
  expect(findings).toMatchObject([{ slice: "slice-1", message: expect.stringContaining("Write") }]);
  expect(findings[0].sources).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ file: expect.stringMatching(/session\.jsonl$/), line: 3 }),
      expect.objectContaining({ file: expect.stringMatching(/ahc\.yaml$/), line: 5 }),
    ]),
  );
});

test("a subagent with no recorded type is listed by its id, and counted under no name", async () => {
  const observatory = await observe({
    "main.jsonl": transcript("run-1"),
    "helper.jsonl": transcript("run-1", { tools: ["Read"], agentId: "a1b2" }),
    "audit.json": { execution_id: "e", task_id: "s", governance_record_refs: ["run-1"] },
  });
  expect(observatory.slice("s").subagents.value).toMatchObject([{ name: "a1b2", observed: true }]);
  expect(observatory.get("usage?by=agent")).toMatchObject({
    items: [],
    unavailable: { slices: 1, runs: 2, actions: { harness_call: 1 } },
  });
});

test("runs are found by the vehicle and pattern of their slices, as those change", async () => {
  const selection = (task_id, vehicle, pattern) => ({
    execution_pattern_selection: {
      task_id,
      recommended_vehicle: { type: vehicle },
      recommended_pattern: { type: pattern },
    },
  });
  const linking = (...slices) => ({ runs: slices.map((slice) => ({ run: "linked", slice })) });
  const observatory = await observe({
    "linked.jsonl": transcript("linked"),
    "alone.jsonl": transcript("alone"),
    "a.json": selection("a", "loop", "loop_until_done"),
    "b.json": selection("b", "single_agent", "single_agent"),
    "observatory.yaml": stringify(linking("a", "b")),
  });
  const found = (...filters) =>
    filters.map((filter) => observatory.items(`runs?${filter}`).map(({ id }) => id));
  const change = (files) => observatory.write(files).ingest();

  expect(found("vehicle=loop", "pattern=single_agent")).toEqual([["linked"], ["linked"]]);
  expect(found("not_vehicle=loop", "vehicle=unavailable")).toEqual([["alone"], ["alone"]]);

  await change({ "a.json": selection("a", "orchestrated_workflow", "loop_until_done") });
  expect(found("vehicle=loop", "vehicle=orchestrated_workflow")).toEqual([[], ["linked"]]);

  await change({ "linked.jsonl": transcript("linked", { tools: ["Read"] }) });
  expect(found("pattern=loop_until_done", "linked=true")).toEqual([["linked"], ["linked"]]);

  await change({ "observatory.yaml": stringify(linking("b")) });
  expect(found("pattern=loop_until_done", "pattern=single_agent")).toEqual([[], ["linked"]]);

  await change({ "observatory.yaml": stringify(linking()) });
  expect(found("pattern=single_agent", "linked=true")).toEqual([[], []]);
});

describe("the agent that observatory.yaml names", () => {
  const files = {
    "trace.json": traces([
      span("a", "", genAi.agent("lead")),
      span("b", "a", genAi.tool("search")),
    ]),
  };
  const naming = (...agents) => ({
    "observatory.json": {
      runs: agents.map((agent, at) => ({ run: "trace-1", slice: `slice-${at}`, agent })),
    },
  });
  const runsByAgent = (observatory) =>
    observatory.items("usage?by=agent").flatMap(({ name, runs }) => (runs ? name : []));

  test("is that of the run and of its calls, and is cited there", async () => {
    const observatory = await observe({ ...files, ...naming("writer") });
    const [{ agent: inSlice }] = observatory.get("slices/slice-0").runs;
    const [{ agent: ofCall }] = observatory.items("actions");
    const sources = [{ file: observatory.path("observatory.json") }];
    for (const agent of [observatory.get("runs/trace-1").agent, inSlice, ofCall]) {
      expect(agent).toMatchObject({ value: "writer", sources });
    }
    expect(runsByAgent(observatory)).toEqual(["writer"]);
  });

  test("holds where a record of the slice refers to the run as well", async () => {
    const referring = { "audit.json": audit("trace-1") };
    const config = { runs: [{ run: "trace-1", slice: "slice-1", agent: "writer" }] };
    const observatory = await observe({ ...files, ...referring, "observatory.json": config });
    expect(observatory.slice("slice-1").runs).toMatchObject([{ agent: { value: "writer" } }]);
  });

  test("conflicts with another, and gives way to the log's when it goes", async () => {
    const observatory = await observe({ ...files, ...naming("writer", "checker") });
    const { candidates } = observatory.get("runs/trace-1").agent;
    expect(candidates.map(({ value }) => value)).toEqual(["writer", "checker"]);
    expect(runsByAgent(observatory)).toEqual(["checker", "writer"]);

    await observatory.write(naming()).ingest();
    expect(observatory.get("runs/trace-1").agent.value).toBe("lead");
    expect(runsByAgent(observatory)).toEqual(["lead"]);
  });
});
