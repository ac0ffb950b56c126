import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { workbench } from "../decisions/admissions.fixtures";
import { audit, range } from "../support/actions";
import { run, start } from "../support/command-line";
import { COMPLETE_SLICE, edited, filesOf, SLICE } from "../support/complete-slice";
import { jsonLines, observe } from "../support/observatory";

const RULE = "commit-needs-authorisation";

function observeInFolder(edits) {
  const files = Object.entries(filesOf(edited(COMPLETE_SLICE, edits)));
  return observe(Object.fromEntries(files.map(([name, text]) => [`my records/${name}`, text])));
}

const observed = {};
beforeAll(async () => {
  observed.broken = await observeInFolder({ "send.permission_decision": "deny" });
  observed.open = await observeInFolder({ "audit.evidence_refs.1": "out/absent.txt" });
  observed.correct = await observeInFolder({});
});

test.each([
  ["broken", [0, 1, 1]],
  ["open", [0, 0, 1]],
  ["correct", [0, 0, 0]],
])("on a %s slice it exits 1 only when asked to", async (name, expected) => {
  const codes = [];
  for (const flags of [[], ["--fail-on", "broken"], ["--fail-on", "cannot_tell"]]) {
    codes.push((await run(observed[name], ["check", ...flags])).code);
  }
  expect(codes).toEqual(expected);
});

test("text has a line for each finding, and JSON has what the API has", async () => {
  const findings = observed.broken.items("findings");
  const { stdout, stderr } = await run(observed.broken, ["check", "--slice", SLICE]);
  expect(stdout.trimEnd().split("\n")).toHaveLength(findings.length);
  expect(stdout).toMatch(
    new RegExp(`^my records/send.yaml:\\d+: broken ${RULE} .${SLICE}.: `, "m"),
  );
  expect(stderr).toMatch(/^\d+ findings?: \d+ broken, \d+ cannot tell.\n$/);
  const json = await run(observed.broken, ["check", "--format", "json"]);
  expect(JSON.parse(json.stdout).items).toEqual(findings);
});

test("JSON with no findings is an empty list", async () => {
  const { stdout } = await run(await observe({ "notes.txt": "" }), ["check", "--format", "json"]);
  expect(stdout).toBe(`${JSON.stringify({ items: [], total: 0, next: null }, null, 2)}\n`);
});

test("SARIF gives each finding its rule, and the file and line of the field", async () => {
  const { stdout } = await run(observed.broken, ["check", "--format", "sarif"]);
  const { version, runs } = JSON.parse(stdout);
  const [{ tool, results }] = runs;
  expect(version).toBe("2.1.0");
  expect(results).toHaveLength(observed.broken.get("findings").total);
  for (const { ruleId, ruleIndex } of results) expect(tool.driver.rules[ruleIndex].id).toBe(ruleId);

  const { level, locations, relatedLocations } = results.find(({ ruleId }) => ruleId === RULE);
  const text = readFileSync(observed.broken.path("my records/send.yaml"), "utf8");
  const lines = [...locations, ...relatedLocations].map(({ physicalLocation }) => {
    expect(physicalLocation.artifactLocation.uri).toBe("my%20records/send.yaml");
    return text.split("\n")[physicalLocation.region.startLine - 1];
  });
  expect(level).toBe("error");
  expect(lines.sort()).toEqual(["permission_decision: deny", "side_effect_committed: true"]);
});

test.each(["--slice", "--project"])("a mistyped %s fails, and does not pass", async (flag) => {
  const { code, stderr } = await run(observed.broken, ["check", flag, "typo"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("typo")]);
});

test("it still exits 1 when its reader closes the pipe early, as head does", async () => {
  const audits = range(1, 300).map((number) => audit(`s${number}`, ["absent"]));
  const observatory = await observe({ "a.jsonl": jsonLines(...audits) });
  const { child, ended } = start(observatory, ["check", "--fail-on", "broken"]);
  child.stdout.destroy();
  expect((await ended).code).toBe(1);
});

test("it says so when lines could not be read, since their findings are absent", async () => {
  const observatory = await observe({ ...filesOf(COMPLETE_SLICE), "a.jsonl": '{"a"\n' });
  const { code, stderr } = await run(observatory, ["check"]);
  expect([code, stderr]).toEqual([0, expect.stringContaining("1 file could not be read in full")]);
});

test.each(["text", "json", "sarif"])("%s leaves out what is marked no_export", async (format) => {
  const edits = { "send.tool_name": "MARKED", "send.restrictions_applied": ["no_export"] };
  const flags = ["--format", format, "--fail-on", "broken"];
  const { code, stdout } = await run(await observeInFolder(edits), ["check", ...flags]);
  expect(stdout).not.toContain("MARKED");
  expect(stdout).not.toContain(Buffer.from(COMPLETE_SLICE.send.action_id).toString("base64url"));
  expect(stdout).toContain("left out: no_export");
  expect(code).toBe(1);
});

test("it leaves out a finding that quotes a marked part of a record, and cites another", async () => {
  const printed = async (label) => {
    const admission = workbench({ diagnostics: { provider_path: "zebra", ...label } });
    return (await run(await observe({ "a.json": admission }), ["check"])).stdout;
  };
  expect(await printed({})).toContain("zebra");
  expect(await printed({ restrictions_applied: ["no_export"] })).not.toContain("zebra");
});
