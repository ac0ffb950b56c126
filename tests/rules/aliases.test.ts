import { describe, expect, test } from "vitest";
import { SLICE } from "../support/complete-slice";
import { observeWithRuns, transcript } from "../support/transcripts";

const CONFIG = {
  runs: [{ run: "s1", slice: SLICE, agent: "maker" }],
  tool_aliases: { file_edit: ["Edit", "Write"] },
};

async function findings(rule, edits) {
  const logs = { "s1.jsonl": transcript("s1", { tools: ["Edit"] }) };
  return (await observeWithRuns(logs, CONFIG, edits)).items(`findings?rule=${rule}`);
}

describe("where Edit ran, and shares an alias with Write", () => {
  test.each([
    ["Edit", []],
    ["file_edit", []],
    ["Write", [{ result: "broken" }]],
  ])("an audit that claims %s gets %j", async (tool, found) => {
    const edits = { "audit.tool_used": [tool] };
    expect(await findings("audit-resolves-to-actions", edits)).toMatchObject(found);
  });

  test.each([
    ["Edit", []],
    ["file_edit", []],
    ["Write", [{ result: "cannot_tell" }]],
    ["Bash", [{ result: "broken" }]],
  ])("a routing decision that chose %s gets %j", async (tool, found) => {
    const edits = { "routing.selected_tools.2": { tool_name: tool, purpose: "Fix it" } };
    expect(await findings("routing-matches-run", edits)).toMatchObject(found);
  });

  test.each([
    ["Edit", []],
    ["file_edit", []],
    ["Write", [{ result: "broken" }]],
  ])("an orchestration that allows Edit under a contract for %s gets %j", async (name, found) => {
    const edits = {
      "orchestration.safety.allowed_tools": ["Edit"],
      "maker.allowed_tools.2": { name, permission: "write" },
    };
    expect(await findings("safety-reuses-vocabulary", edits)).toMatchObject(found);
  });

  test.each([
    ["Edit", []],
    ["file_edit", []],
    ["Write", [{ result: "cannot_tell" }]],
  ])("an audit of Edit by an agent that may only read with %s gets %j", async (name, found) => {
    const edits = {
      "actionAudit.tool_name": "Edit",
      "checker.allowed_tools.1": { name, permission: "read" },
    };
    expect(await findings("autonomy-limits-actions", edits)).toMatchObject(found);
  });
});
