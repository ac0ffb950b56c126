import { expect, test } from "vitest";
import { action, actionLines, actionNames, audit, linesOfActions, range } from "../support/actions";
import { jsonLines, observe } from "../support/observatory";

const recordAt = (observatory, { record }) => observatory.get(`records/${record}`);
const broken = (observatory, rule) => observatory.items(`findings?rule=${rule}&result=broken`);

test("a second ingest of the same files adds nothing and reads nothing anew", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1, 2), "notes.txt": "Hello" });
  expect(await observatory.ingest()).toMatchObject({
    files: { read: 0, unchanged: 1, unrecognised: 1 },
    records: { added: 0, unchanged: 2, superseded: 0 },
    work: { bytes_read: 0, slices_derived: 0 },
  });
});

test("a grown file is read from where it ended", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(...range(1, 200)) });
  const { records, work } = await observatory.append("a.jsonl", actionLines(201)).ingest();
  expect(records).toEqual({ added: 1, unchanged: 200, superseded: 0 });
  expect(work.bytes_read).toBe(actionLines(201).length);
  expect(observatory.items("actions").at(-1).source.line).toBe(201);
});

test("counts that a reader remembers give way to the next ingest's", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1, 2) });
  const counts = () => ({
    files: observatory.get("sources?q=.jsonl").total,
    allowed: observatory.get("days").items[0].verdicts.allow,
  });
  expect(counts()).toEqual({ files: 1, allowed: 2 });
  await observatory.write({ "b.jsonl": actionLines(3) }).ingest();
  expect(counts()).toEqual({ files: 2, allowed: 3 });
});

test("a last line with no line feed is counted once when the file grows", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1, 2).trimEnd() });
  await observatory.append("a.jsonl", `\n${actionLines(3)}`).ingest();
  expect(linesOfActions(observatory)).toEqual([1, 2, 3]);
});

test("a cut-off line is a problem only until the rest of it arrives", async () => {
  const text = actionLines(1, 2);
  const observatory = await observe({ "a.jsonl": text.slice(0, -40) });
  expect(observatory.items("sources")[0].problems).toMatchObject([{ line: 2 }]);
  const { problems } = await observatory.append("a.jsonl", text.slice(-40)).ingest();
  expect(problems).toEqual([]);
  expect(actionNames(observatory)).toEqual(["act-1", "act-2"]);
});

test("a file that is rewritten longer is not taken for one that grew", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1, 2) });
  await observatory.write({ "a.jsonl": actionLines(3, 4, 5) }).ingest();
  const actions = observatory.items("actions");
  const gone = actions.map(({ source }) => recordAt(observatory, source).gone);
  expect(gone).toEqual([true, true, false, false, false]);
});

test("a rotated log counts once, and is cited where it now is", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1, 2) });
  observatory.rename("a.jsonl", "a.jsonl.1");
  const { records } = await observatory.write({ "a.jsonl": actionLines(3) }).ingest();
  expect(records).toMatchObject({ added: 1, superseded: 0 });
  expect(observatory.items("actions").map(({ source }) => source.file)).toEqual(
    ["a.jsonl.1", "a.jsonl.1", "a.jsonl"].map((name) => observatory.path(name)),
  );
});

test("the records of a deleted file are marked as gone, still count, and can return", async () => {
  const files = { "a.jsonl": actionLines(1), "audit.json": audit("s", ["a.jsonl"]) };
  const observatory = await observe(files);
  const isGone = () => recordAt(observatory, observatory.items("actions?slice=s")[0].source).gone;
  expect((await observatory.remove("a.jsonl").ingest()).files.gone).toBe(1);
  expect(isGone()).toBe(true);
  expect(observatory.items("sources?state=gone")).toHaveLength(1);
  expect((await observatory.write(files).ingest()).records.added).toBe(0);
  expect(isGone()).toBe(false);
});

test("a file outside the paths of a later ingest is not taken for gone", async () => {
  const observatory = await observe({ "a/1.jsonl": actionLines(1), "ab/2.jsonl": actionLines(2) });
  expect((await observatory.ingest(["a"])).files.gone).toBe(0);
});

test("an edit supersedes the old version, which stays as history", async () => {
  const version = (decision) => ({ "audit.json": audit("s", [], { decision }) });
  const observatory = await observe(version("deny"));
  const { records } = await observatory.write(version("allow")).ingest();
  expect(records).toEqual({ added: 1, unchanged: 0, superseded: 1 });
  const { outcome } = observatory.slice("s");
  expect(outcome.value).toBe("allow");
  expect(recordAt(observatory, outcome.sources[0]).history).toMatchObject([
    { state: "superseded", body: { decision: "deny" } },
  ]);
  expect(broken(observatory, "duplicate-id")).toEqual([]);

  await observatory.write(version("deny")).ingest();
  expect(observatory.slice("s").outcome.value).toBe("deny");
});

test.each([
  ["a credential", "password=swordfish", "password=marlinspike"],
  ["a text too long to keep", "a".repeat(100_001), "b".repeat(100_001)],
])("a change to %s is an edit, though neither version of it is stored", async (_, old, edited) => {
  const version = (ref) => ({ "audit.json": audit("s", [], { evidence_refs: [ref] }) });
  const observatory = await observe(version(old));
  const { records } = await observatory.write(version(edited)).ingest();
  expect(records).toEqual({ added: 1, unchanged: 0, superseded: 1 });
});

test("an edit in another file supersedes the version whose file was deleted", async () => {
  const observatory = await observe({ "old.json": audit("s", [], { decision: "deny" }) });
  await observatory.remove("old.json").ingest();
  await observatory.write({ "new.json": audit("s", [], { decision: "allow" }) }).ingest();
  expect(observatory.slice("s").outcome).toMatchObject({ state: "reported", value: "allow" });
  expect(broken(observatory, "duplicate-id")).toEqual([]);
});

test("a record that is taken out of its file, with none in its place, still counts", async () => {
  const kept = audit("t", []);
  const observatory = await observe({
    "a.jsonl": jsonLines(audit("s", [], { decision: "deny" }), kept),
  });
  const { records } = await observatory.write({ "a.jsonl": jsonLines(kept) }).ingest();
  expect(records).toEqual({ added: 0, unchanged: 1, superseded: 0 });
  expect(observatory.slice("s").outcome.value).toBe("deny");
});

test("a deleted file's problems go with it", async () => {
  const observatory = await observe({ "a.jsonl": `${actionLines(1)}{"broken\n` });
  expect(observatory.items("sources")[0].problems).toMatchObject([{ line: 2 }]);
  await observatory.remove("a.jsonl").ingest();
  expect(observatory.items("sources")).toMatchObject([{ state: "gone", problems: [] }]);
});

test("an edited action counts once and is a finding that cites both versions", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1, 2) });
  expect(broken(observatory, "action-unchanged")).toEqual([]);
  const edited = jsonLines(action(1, { permission_decision: "deny" }), action(2));
  await observatory.write({ "a.jsonl": edited }).ingest();
  expect(observatory.items("actions").map(({ verdict }) => verdict.value)).toEqual([
    "deny",
    "allow",
  ]);
  const [{ sources }] = broken(observatory, "action-unchanged");
  expect(sources.map((each) => recordAt(observatory, each).state)).toEqual([
    "current",
    "superseded",
  ]);
});

test("a line that moves is cited where it now is, and is no edit", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1) });
  const { records } = await observatory.write({ "a.jsonl": `\n\n${actionLines(1)}` }).ingest();
  expect(records).toEqual({ added: 0, unchanged: 1, superseded: 0 });
  expect(observatory.items("actions")[0].tool.sources[0].line).toBe(3);
});

test("when two contents of an id change places, a third cites them in their new order", async () => {
  const [one, two, three] = ["a", "b", "c"].map((tool_name) => action(1, { tool_name }));
  const observatory = await observe({
    "a.jsonl": jsonLines(one, two),
    "b.json": three,
    "audit.json": audit("s", ["b.json"]),
  });
  await observatory.write({ "a.jsonl": jsonLines(two, one) }).ingest();
  const [{ sources }] = observatory.items("findings?rule=duplicate-id&slice=s");
  const inOtherFile = sources.filter(({ file }) => file.endsWith("a.jsonl"));
  expect(inOtherFile.map(({ line }) => line)).toEqual([1, 2]);
});

test("a field that moves within its record is cited where it now is", async () => {
  const text = JSON.stringify(action(1), null, 2);
  const observatory = await observe({ "a.json": text });
  const toolLine = () => observatory.items("actions")[0].tool.sources[0].line;
  const before = toolLine();
  await observatory.write({ "a.json": text.replace("\n", "\n\n\n") }).ingest();
  expect(toolLine()).toBe(before + 2);
});

test("copies are one record with several places, whatever their key order", async () => {
  const reversed = Object.fromEntries(Object.entries(action(1)).reverse());
  const observatory = await observe({ "a.jsonl": actionLines(1, 1), "b.json": reversed });
  const [only, ...others] = observatory.items("actions");
  expect(others).toEqual([]);
  expect(recordAt(observatory, only.source).places).toHaveLength(3);
  expect(broken(observatory, "duplicate-id")).toEqual([]);
});

test("one id with two contents keeps both, until one of them is corrected", async () => {
  const observatory = await observe({
    "a.json": action(1),
    "b.json": action(1, { tool_name: "other" }),
  });
  expect(actionNames(observatory)).toEqual(["act-1", "act-1"]);
  expect(broken(observatory, "duplicate-id")).not.toEqual([]);
  await observatory.write({ "b.json": action(1) }).ingest();
  expect(actionNames(observatory)).toEqual(["act-1"]);
  expect(broken(observatory, "duplicate-id")).toEqual([]);
});

test("equal lines with no id are separate actions, but not when their file is copied", async () => {
  const line = { task_id: "s", skill_id: "k", tool_name: "t", policy_verdict: "allow" };
  const text = jsonLines(line, line);
  const observatory = await observe({ "a.jsonl": text, "copy.jsonl": text });
  expect(observatory.items("actions")).toHaveLength(2);
  await observatory.append("a.jsonl", jsonLines(line)).ingest();
  expect(observatory.items("actions")).toHaveLength(3);
});

test.each([
  ["a few lines", ""],
  ["more than the database holds", " ".repeat(1_000_000)],
])("lines that left a file's end and come back, among %s, are stored once", async (_, padding) => {
  const line = { task_id: "s", skill_id: "k", tool_name: "t", policy_verdict: "allow" };
  const [start, middle, end] = [actionLines(1), actionLines(2), jsonLines(line, line)];
  const observatory = await observe({ "a.jsonl": start + middle + end });
  await observatory.write({ "a.jsonl": start }).ingest();
  await observatory.append("a.jsonl", middle).ingest();
  const { records } = await observatory.append("a.jsonl", end + padding).ingest();
  expect(records.added).toBe(0);
  const places = observatory
    .items("actions")
    .map(({ source }) => recordAt(observatory, source).places);
  expect(places).toMatchObject(Array(4).fill([{ presence: "in_file" }]));
});

test("projects do not share records", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1) }, { project: "one" });
  await observatory.write({ "b.json": audit("s", ["act-1"]) }).ingest(["b.json"]);
  expect(observatory.slice("s").references).toMatchObject([{ status: "missing" }]);
  expect(actionNames(observatory, "?project=one&linked=false")).toEqual(["act-1"]);
});
