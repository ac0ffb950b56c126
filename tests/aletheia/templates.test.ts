import { expect, test } from "vitest";
import { stringify } from "yaml";
import { action, range } from "../support/actions";
import { jsonLines, observe } from "../support/observatory";
import { kindsIn } from "./stored";

const kindsOf = async (document) => kindsIn(await observe({ "record.yaml": stringify(document) }));

const UNFILLED = action(1, { action_id: "<id>", tool_name: "<tool>" });

test.each([
  [{ tool_name: "deploy", policy_verdict: "deny" }, ["action_audit"]],
  [{ tool_name: "<tool>", policy_verdict: "deny", action_type: "read" }, []],
  [{ tool_name: null, policy_verdict: "deny" }, []],
])("%j among nulls gives %j", async (fields, kinds) => {
  const nulls = { task_id: null, agent_id: null, skill_id: null, approval_by: null };
  expect(await kindsOf({ agent_action_audit_record: { ...nulls, ...fields } })).toEqual(kinds);
});

test.each([
  ["", []],
  ["null", ["action_audit"]],
])("YAML with defaults, and %j for the rest, gives %j", async (blank, kinds) => {
  const blanks = ["task_id", "agent_id", "tool_name"].map((key) => `  ${key}: ${blank}\n`).join("");
  const text = `agent_action_audit_record:\n${blanks}  risk_level: low\n  policy_verdict: allow\n`;
  expect((await observe({ "a.yaml": text })).items("actions").map(({ kind }) => kind)).toEqual(
    kinds,
  );
});

test("an admission result with many blanks is no template", async () => {
  const flags = { schema_version: 1, available: true, degraded: false, blocked: false };
  const result = { ...flags, why: [], diagnostics: { fallback: null, provider: null } };
  expect(await kindsOf(result)).toEqual(["admission_result"]);
});

test.each([
  [
    "empty texts",
    { task_id: "", agent_id: "", skill_id: "", tool_name: "x", policy_verdict: "deny" },
  ],
  ["brackets in its id", action(1, { action_id: "<lambda>-7", stop_reason: null })],
])("a line of a log with %s is a record", async (_, line) => {
  const observatory = await observe({ "a.jsonl": jsonLines(line) });
  expect(observatory.items("actions")).toHaveLength(1);
});

test("a line of a log with a placeholder for its slice, and only blanks, is a template", async () => {
  const contract = { contract_id: "", task_id: "<task-id>", agent_id: "", allowed_tools: [] };
  const observatory = await observe({ "a.jsonl": jsonLines({ agent_harness_contract: contract }) });
  expect(observatory.items("sources")).toMatchObject([{ records: 0, templates: 1 }]);
});

test("Sources gives the line of a template that it passed over", async () => {
  const text = "# Fill in\nloop_state:\n  - loop_id: <id>\n    task_id: <task>\n";
  const observatory = await observe({ "a.yaml": text });
  expect(observatory.items("sources")).toMatchObject([
    { records: 0, templates: 1, template_lines: [3] },
  ]);
});

test("templates are counted on as a log grows, and the first twenty are listed", async () => {
  const observatory = await observe({ "a.jsonl": jsonLines(action(1), UNFILLED) });
  await observatory.append("a.jsonl", jsonLines(UNFILLED).repeat(24)).ingest();
  expect(observatory.items("sources")).toMatchObject([
    { records: 1, templates: 25, template_lines: range(2, 21) },
  ]);
});
