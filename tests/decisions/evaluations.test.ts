import { describe, expect, it } from "vitest";
import { jsonLines, Observatory, observe } from "../support/observatory";
import {
  call,
  catalog,
  FAILED,
  handoff,
  observation,
  PASSED,
  report,
  STEPS,
  UNREVIEWED,
} from "./evaluations.fixtures";

const fresh = observation(UNREVIEWED);
const resultsOf = (observatory, rule) =>
  observatory.items(`findings?rule=${rule}`).map(({ result }) => result);

describe("layouts", () => {
  const { review_key, arguments_passed, ...early } = fresh;
  const settings = { model: "test-model", catalogs: [catalog()] };

  it.each([
    ["nested", { type: "batch", batch: "b", ...settings }, { batch: "b", record: observation() }],
    ["flat", settings, observation()],
    ["flat, with a batch", settings, { batch: "b", ...observation() }],
  ])("reads %s lines against their header's catalog", async (_layout, header, line) => {
    const text = jsonLines(header, { type: "observation", ...line });
    const observatory = await observe({ "run.jsonl": text });
    expect(observatory.items("evaluations")).toMatchObject([
      { key_matches: true, accepted: true, cannot_tell: 0, source: { line: 2 } },
    ]);
  });

  it("counts an early observation as unreviewed", async () => {
    const about = { date: "2026-06-01", baseline: "abc", purpose: "A first run" };
    const text = jsonLines(about, { run: "r", metadata: settings }, { run: "r", ...early });
    const observatory = await observe({ "run.jsonl": text });
    expect(observatory.items("evaluations")).toMatchObject([
      { key_matches: null, arguments_passed: null, review: "unreviewed", accepted: false },
    ]);
    expect(resultsOf(observatory, "calls-valid")).toEqual([]);
  });

  it("keeps each batch's catalog and each batch's copy of an answer apart", async () => {
    const text = jsonLines(
      { type: "batch", batch: "a", ...settings },
      { type: "batch", batch: "b", catalogs: [catalog({ tools: [] })] },
      ...["a", "b", "a"].map((batch) => ({ type: "observation", batch, record: observation() })),
    );
    const observatory = await observe({ "run.jsonl": text });
    expect(observatory.items("evaluations").map((item) => item.broken)).toEqual([0, 1, 0]);
  });

  it("still has the catalog for a line that is appended later", async () => {
    const observatory = await observe({ "run.jsonl": jsonLines(settings) });
    await observatory.append("run.jsonl", jsonLines({ type: "observation", ...fresh })).ingest();
    expect(observatory.get("evaluations").total).toBe(1);
    expect(resultsOf(observatory, "calls-valid")).toEqual([]);
  });

  it("counts a line of an unknown kind and reads on", async () => {
    const text = jsonLines(settings, { type: "tally" }, { type: "observation", ...fresh });
    const observatory = await observe({ "run.jsonl": text });
    expect(observatory.get("evaluations").total).toBe(1);
    expect(observatory.text("sources")).toContain("tally");
  });

  it("takes an observation in a report and in its repackaging for one", async () => {
    const observatory = await observe({
      "report.json": report([observation()]),
      "run.jsonl": jsonLines(settings, { type: "observation", ...observation() }),
    });
    expect(observatory.get("evaluations").total).toBe(1);
  });

  it("follows a report that is rewritten as its run goes on", async () => {
    const observatory = await observe({ "report.json": report([fresh]) });
    const finished = report([observation(), observation({ language: "zh" })]);
    await observatory.write({ "report.json": finished }).ingest();
    expect(observatory.items("evaluations").map((item) => item.accepted)).toEqual([true, true]);
    expect(observatory.items("findings")).toEqual([]);
  });
});

it("writes a verdict that is not given as unavailable in a CSV", async () => {
  const observatory = await observe({
    "report.json": report([{ ...fresh, routing_passed: undefined }]),
  });
  const [header, row] = observatory.text("evaluations?format=csv").split("\n");
  expect(row.split(",")[header.split(",").indexOf("routing_passed")]).toBe("unavailable");
});

describe("review files", () => {
  it.each([
    ["before", ["reviews.json", "report.json"]],
    ["after", ["report.json", "reviews.json"]],
  ])("apply when read %s their report", async (_when, [first, second]) => {
    const observatory = new Observatory().write({
      "report.json": report([fresh]),
      "reviews.json": { [fresh.review_key]: PASSED },
    });
    await observatory.ingest([first]);
    expect(observatory.items("findings?result=broken")).toHaveLength(1);
    await observatory.ingest([second]);
    expect(observatory.items("findings")).toEqual([]);
    expect(observatory.items("evaluations")).toMatchObject([
      { review: "passed", accepted: true, sources: [{ file: observatory.path("reviews.json") }] },
    ]);
  });

  it.each([
    ["replace the observation's own review", observation(), FAILED, "failed"],
    ["are void for an edited observation", { ...fresh, final_response: "." }, PASSED, "stale"],
    ["are ignored where malformed", fresh, { ...PASSED, passed: "true" }, "unreviewed"],
  ])("%s", async (_title, seen, entry, review) => {
    const observatory = await observe({
      "report.json": report([seen]),
      "reviews.json": { [fresh.review_key]: entry },
    });
    expect(observatory.items("evaluations")).toMatchObject([{ review, accepted: false }]);
  });

  it("keep their other entries where one key is mistyped", async () => {
    const observatory = await observe({
      "report.json": report([observation()]),
      "reviews.json": { [fresh.review_key]: FAILED, ["a".repeat(63)]: PASSED },
    });
    expect(observatory.items("evaluations")).toMatchObject([{ review: "failed" }]);
    expect(observatory.items("findings?rule=stale-review-key")).toHaveLength(1);
  });

  it("follow an entry that moves to another key", async () => {
    const other = observation({ ...UNREVIEWED, language: "zh" });
    const observatory = await observe({
      "report.json": report([fresh, other]),
      "reviews.json": { [fresh.review_key]: PASSED },
    });
    await observatory.write({ "reviews.json": { [other.review_key]: PASSED } }).ingest();
    expect(observatory.items("evaluations?language=zh")).toMatchObject([{ review: "passed" }]);
  });
});

it("counts routing, arguments, review and acceptance apart", async () => {
  const observatory = await observe({
    "report.json": report([
      observation(),
      observation({ ...UNREVIEWED, skill_mode: "unavailable", arguments_passed: false }),
      observation({ host: "pi", case: "ordinary", language: "zh", routing_passed: false }),
    ]),
  });
  const matrix = observatory.get("evaluation-matrix");
  expect([matrix.hosts, matrix.cases]).toEqual([
    ["codex", "pi"],
    ["ordinary", "search"],
  ]);
  expect(observatory.items("evaluation-matrix?language=en")).toEqual([
    {
      host: "codex",
      case: "search",
      observations: 2,
      routing: { passed: 2, failed: 0, unavailable: 0 },
      arguments: { passed: 1, failed: 1, unavailable: 0 },
      review: { passed: 1, failed: 0, unreviewed: 1, stale: 0 },
      accepted: { true: 1, false: 1 },
    },
  ]);
  expect(observatory.items("evaluations?skill_mode=unavailable&accepted=false")).toMatchObject([
    { skill_mode: "unavailable", review: "unreviewed" },
  ]);
  expect(observatory.get("evaluations?from=2026-01-01")).toMatchObject({ total: 0, undated: 3 });
});

it("stores results and tool names, and no content", async () => {
  const M = "PLANTED";
  const made = call("search_memory", { query: 1, [M]: M, scope_id: M });
  const seen = observation({
    ...Object.fromEntries(["prompt", "first_response", "error", "novel"].map((key) => [key, M])),
    calls: [made, call("remember_memory", M)],
    final_response: `<tool_call>${M}`,
    model_response: { content: M, tool_calls: [made] },
    controlled_results: [{ role: "tool", content: M }],
    http_requests: [{ payload: { text: M } }],
    skill_reads: [{ call: made, result: { content: M } }],
    skill_read_attempts: [{ content: M, calls: [made] }],
    skill_workflow: { expected: "search.md", read_before_operation: [M] },
    reporting_review: { passed: false, reason: M },
  });
  const steps = [STEPS.capture, STEPS.prepare({ source_id: M }), STEPS.finalize(M)];
  const catalogs = [catalog({ guidance: M, skill: M, schema: { description: M, required: [M] } })];
  const observatory = await observe({
    "report.json": report([seen, handoff(steps, { handoff_failure: M })], { catalogs }),
    "reviews.json": { [seen.review_key]: { passed: true, reason: M }, ["a".repeat(64)]: M },
  });

  const detail = observatory.text(`evaluations/${seen.review_key}`);
  expect(detail).toContain("remember_memory");
  expect(resultsOf(observatory, "calls-valid")).toEqual(["broken", "broken"]);
  expect(detail + observatory.text("findings")).not.toContain(M);
  expect(observatory.bytes().includes(M)).toBe(false);
});

it("judges each of several reports with one answer by its own review", async () => {
  const observatory = await observe({
    "a.json": report([observation()], { model: "a" }),
    "b.json": report([fresh], { model: "b" }),
    "c.json": report([fresh], { model: "c" }),
  });
  const findings = observatory.items("findings?rule=report-accepted");
  const files = findings.map(({ sources }) => sources[0].file);
  expect(files.sort()).toEqual([observatory.path("b.json"), observatory.path("c.json")]);
});

it("stores no text that a model put in the name of a call", async () => {
  const garbled = call("pc_search\n<parameter=query>my private question</parameter>");
  const observatory = await observe({ "a.json": observation({ calls: [garbled] }) });
  expect(observatory.items("evaluations")).toHaveLength(1);
  expect(observatory.bytes().includes("private question")).toBe(false);
});
