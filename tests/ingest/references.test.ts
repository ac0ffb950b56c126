import { expect, test } from "vitest";
import { action, actionLines, actionNames, audit } from "../support/actions";
import { COMPLETE_SLICE, edited, filesOf, SLICE } from "../support/complete-slice";
import { MORE_RECORDS } from "../support/more-records";
import { Observatory, observe } from "../support/observatory";
import { transcript } from "../support/transcripts";

const statuses = (observatory) => observatory.slice("s").references.map(({ status }) => status);

const TWO = { "log/a.jsonl": actionLines(1, 2) };
const rivals = { "x/a.json": action(1), "y/a.json": action(1, { tool_name: "other" }) };
const mustName = (ref) => audit("s", [ref]);
const mayName = (ref) => audit("s", [], { evidence_refs: [ref] });

test.each([
  ["an id", mustName("act-1"), TWO, "missing", "record", 1],
  ["a path from its folder", mustName("../log/a.jsonl"), TWO, "missing", "record", 2],
  ["a path from an ancestor", mustName("log/a.jsonl"), TWO, "missing", "record", 2],
  ["a Windows path", mustName("log\\a.jsonl"), TWO, "missing", "record", 2],
  ["the end of a path", mustName("a.jsonl"), TWO, "missing", "record", 2],
  ["a path and an id", mustName("log/a.jsonl#act-2"), TWO, "missing", "record", 1],
  ["an id that two records have", mustName("act-1"), rivals, "missing", "ambiguous", 0],
  [
    "the nearer of two",
    mustName("act-1"),
    { ...rivals, "s/a.json": action(1, { tool_name: "near" }) },
    "missing",
    "record",
    1,
  ],
  ["a file of no records", mayName("out.txt"), { "out.txt": "Done" }, "not_found", "file", 0],
  ["such a file for a record", mustName("out.txt"), { "out.txt": "Done" }, "missing", "missing", 0],
  [
    "the end of two paths",
    mustName("a.jsonl"),
    { ...TWO, "old/a.jsonl": actionLines(3) },
    "missing",
    "ambiguous",
    0,
  ],
  [
    "the end of a folder's name",
    mustName("log/a.jsonl"),
    { "backlog/a.jsonl": actionLines(1) },
    "missing",
    "missing",
    0,
  ],
  ["a URL", mayName("https://example.com/a.jsonl"), TWO, "external", "external", 0],
  ["words", mayName("the tests passed"), TWO, "text", "text", 0],
])("%s resolves alike before and after", async (_, referrer, targets, before, after, linked) => {
  const first = await observe({ "s/audit.json": referrer });
  expect(statuses(first)).toEqual([before]);
  await first.write(targets).ingest();

  const last = await observe(targets);
  await last.write({ "s/audit.json": referrer }).ingest();
  for (const observatory of [first, last]) {
    expect(statuses(observatory)).toEqual([after]);
    expect(actionNames(observatory, "?slice=s")).toHaveLength(linked);
  }
});

test("an audit's finding tells an id that two records have from one that none has", async () => {
  const observatory = await observe({ ...rivals, "s/audit.json": mustName("act-1") });
  expect(observatory.items("findings?rule=audit-resolves-to-actions")).toMatchObject([
    { result: "broken", message: expect.stringMatching(/several records answer to: act-1/) },
  ]);
});

test("actions appended to a file join the slice that refers to it", async () => {
  const observatory = await observe({ ...TWO, "audit.json": mustName("log/a.jsonl") });
  await observatory.append("log/a.jsonl", actionLines(3)).ingest();
  expect(actionNames(observatory, "?slice=s")).toEqual(["act-1", "act-2", "act-3"]);
});

test("the end of a path follows a folder that is renamed, and then deleted", async () => {
  const observatory = await observe({ ...TWO, "s/audit.json": mustName("a.jsonl") });
  await observatory.rename("log", "archive").ingest();
  expect(actionNames(observatory, "?slice=s")).toHaveLength(2);
  await observatory.remove("archive").ingest();
  expect(actionNames(observatory, "?slice=s")).toHaveLength(2);
});

test("a deleted file that never held a record hides no other", async () => {
  const files = { ...TWO, "s/a.jsonl": "", "s/audit.json": mustName("a.jsonl") };
  const observatory = await observe(files);
  await observatory.remove("s/a.jsonl").ingest();
  expect(actionNames(observatory, "?slice=s")).toHaveLength(2);
});

test("a heading in a file is not found once the file is deleted", async () => {
  const observatory = await observe({ ...TWO, "audit.json": mayName("log/a.jsonl#notes") });
  expect(statuses(observatory)).toEqual(["file"]);
  await observatory.remove("log/a.jsonl").ingest();
  expect(statuses(observatory)).toEqual(["not_found"]);
});

test("a reference to another slice's record brings none of its figures along", async () => {
  const observatory = await observe({
    "s.json": mayName("exec-t"),
    "t.json": audit("t", [], { cost: { tokens_used: 900 } }),
  });
  expect(statuses(observatory)).toEqual(["record"]);
  expect(observatory.slice("s").tokens.state).toBe("unavailable");
});

test("a review of an id that two slices use joins the nearer one alone", async () => {
  const observatory = await observe({
    "s/audit.json": audit("s", [], { execution_id: "exec-1" }),
    "s/review.json": MORE_RECORDS.debt_review,
    "t/audit.json": audit("t", [], { execution_id: "exec-1" }),
  });
  const kindsIn = (slice) => observatory.items(`records?slice=${slice}`).map(({ kind }) => kind);
  expect(kindsIn("s")).toEqual(["execution_audit", "debt_review"]);
  expect(kindsIn("t")).toEqual(["execution_audit"]);
});

test("an action is unlinked again once the audit no longer refers to it", async () => {
  const observatory = await observe({ ...TWO, "audit.json": mustName("act-1") });
  await observatory.write({ "audit.json": mustName("act-2") }).ingest();
  expect(actionNames(observatory, "?linked=false")).toEqual(["act-1"]);
});

test("findings follow the configuration as it is added, changed and emptied", async () => {
  const records = edited(COMPLETE_SLICE, { "read.tool_name": "Ledger" });
  const observatory = await observe(filesOf(records));
  const outside = async (config) => {
    await observatory.write({ "observatory.yaml": config }).ingest();
    return observatory.items("findings?rule=tool-within-contract&result=broken").length;
  };
  expect(await outside("tool_aliases: { ledger_read: [Other] }")).toBe(1);
  expect(await outside("tool_aliases: { ledger_read: [Ledger] }")).toBe(0);
  expect(await outside("")).toBe(1);
});

test("--config links a run, and taking the link out unlinks it", async () => {
  const observatory = new Observatory().write({
    "run.jsonl": transcript("run-1", { tools: ["Read"] }),
    "../links.yaml": { runs: [{ run: "run-1", slice: SLICE }] },
  });
  const options = { config: observatory.path("../links.yaml") };
  await observatory.ingest(["."], options);
  expect(observatory.items(`runs?slice=${SLICE}`)).toHaveLength(1);
  await observatory.write({ "../links.yaml": { runs: [] } }).ingest([], options);
  expect(observatory.items("runs?linked=false")).toHaveLength(1);
  expect(observatory.items("slices")).toEqual([]);
});

test("a link that was taken out does not return when the configuration is deleted", async () => {
  const observatory = await observe({
    "run.jsonl": transcript("run-1"),
    "observatory.yaml": { runs: [{ run: "run-1", slice: SLICE }] },
  });
  await observatory.write({ "observatory.yaml": { runs: [] } }).ingest();
  await observatory.remove("observatory.yaml").ingest();
  expect(observatory.items("runs?linked=false")).toHaveLength(1);
});

test("a record that is named with --config by mistake is still read as one", async () => {
  const observatory = new Observatory().write(filesOf(COMPLETE_SLICE));
  await observatory.ingest(["."], { config: observatory.path("maker.yaml") });
  expect(observatory.items("findings")).toEqual([]);
});

test("a misspelt setting, and a linked run with no log, are findings", async () => {
  const config = "runs: [{ run: absent, slice: s }]\ntool_alias: { file_edit: [Edit] }";
  const observatory = await observe({ "observatory.yaml": config });
  const messages = (rule) => observatory.items(`findings?rule=${rule}`).map((it) => it.message);
  expect(messages("schema-valid")).toEqual([expect.stringContaining("tool_alias is not a field")]);
  expect(messages("reference-resolves")).toEqual([expect.stringContaining("absent, and no log")]);
  await observatory.write({ "run.jsonl": transcript("absent") }).ingest();
  expect(messages("reference-resolves")).toEqual([]);
});

test("the last lines of a log that is rotated over an older one stay in its slice", async () => {
  const older = { "a.jsonl": actionLines(1), "a.jsonl.1": actionLines(0) };
  const observatory = await observe({ ...older, "audit.json": mustName("a.jsonl") });
  observatory.append("a.jsonl", actionLines(2)).rename("a.jsonl", "a.jsonl.1");
  await observatory.write({ "a.jsonl": actionLines(3) }).ingest();
  expect(actionNames(observatory, "?slice=s")).toEqual(["act-1", "act-2", "act-3"]);
});
