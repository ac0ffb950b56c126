import { describe, expect, test } from "vitest";
import { SLICE } from "../support/complete-slice";
import { observeEdited, resultsAfter } from "../support/observe-slice";
import { observeWithRuns, transcript } from "../support/transcripts";
import { byHarness, levels, removing, withoutContracts } from "./cases/edits";

describe("autonomy-limits-actions", () => {
  const results = (...edits) => resultsAfter("autonomy-limits-actions", ...edits);

  test("a change of unstated risk is not within an autonomous agent's bounds", async () => {
    const deletion = { ...levels("autonomous_within_bounds"), "actionAudit.action_type": "delete" };
    expect(await results(deletion)).toEqual(["cannot_tell"]);
    expect(await results(deletion, { "actionAudit.risk_class": "medium" })).toEqual([]);
    expect(await results(deletion, { "actionAudit.approval_by": "finance" })).toEqual([]);
  });

  test("an action that does not say who decided it may have been approved", async () => {
    expect(await results(removing("send.decision_authority"))).toEqual(["cannot_tell"]);
  });

  test("a level that cannot be read leaves changes open, and reads alone", async () => {
    const observatory = await observeEdited(levels("unavailable"));
    expect(observatory.items("findings?rule=autonomy-limits-actions")).toMatchObject([
      { result: "cannot_tell", message: expect.stringContaining("refund_send") },
    ]);
  });

  test("a level that cannot be read may be wider than the others", async () => {
    const edit = { ...levels("observe"), "maker.autonomy_level": "unavailable" };
    expect(await results(edit)).toEqual(["cannot_tell"]);
  });

  test.each([
    ["destructive_change", ["broken"]],
    ["external_commitment", ["broken"]],
    ["process_or_network_execution", []],
  ])("an unapproved process with the effect %s gives %j", async (effect, expected) => {
    const shell = { "send.risk_class": "process_execution", "send.side_effect_class": effect };
    expect(await results(shell, byHarness)).toEqual(expected);
  });

  test.each([
    ["search_replace", ["cannot_tell"]],
    ["external_read", ["cannot_tell"]],
    ["external_call", ["broken"]],
    ["writeFile", ["broken"]],
    ["search", []],
  ])("an observer's %s gives %j", async (type, expected) => {
    const audited = { "actionAudit.action_type": type, "actionAudit.tool_name": "other" };
    expect(await results(levels("observe"), removing("send"), audited)).toEqual(expected);
  });

  test.each([
    [{ "actionAudit.approval_by": "checker" }, ["broken"]],
    [{ "actionAudit.policy_verdict": "transform" }, []],
    [{ "actionAudit.action_type": "purge", "actionAudit.risk_class": "high" }, ["broken"]],
    [{ "actionAudit.approval_by": ["checker", "ann"] }, []],
    [
      { "actionAudit.approval_by": "Jane Doe", "actionAudit.sensitivity": "secret" },
      ["cannot_tell"],
    ],
  ])("a deletion with %j gives %j", async (approval, expected) => {
    expect(await results({ "actionAudit.action_type": "delete" }, approval)).toEqual(expected);
  });

  test.each([
    ["act_with_approval", []],
    ["advise", ["broken"]],
  ])("an unapproved change in a sandbox under %s gives %j", async (level, expected) => {
    const sandboxed = { ...byHarness, "send.permission_decision": "run_in_sandbox" };
    expect(await results(levels(level), sandboxed)).toEqual(expected);
  });

  test.each([
    ["observe", "Write", ["broken"]],
    ["observe", "Bash", []],
    ["advise", "Write", []],
  ])("under %s, a log's %s gives %j", async (level, tool, expected) => {
    const observatory = await observeWithRuns(
      { "run.jsonl": transcript("run-1", { tools: [tool] }) },
      { runs: [{ run: "run-1", slice: SLICE, agent: "checker" }] },
      { "checker.autonomy_level": level },
    );
    const findings = observatory.items("findings?rule=autonomy-limits-actions");
    expect(findings.map(({ result }) => result)).toEqual(expected);
  });

  test("a call of no named agent is judged by the widest level", async () => {
    expect(await results({ "checker.autonomy_level": "observe" })).toEqual([]);
  });

  test("with no contract, an action is judged by the level that it states", async () => {
    const write = { "actionAudit.autonomy_level": "observe", "actionAudit.action_type": "write" };
    expect(await results(withoutContracts, write)).toEqual(["broken"]);
  });

  test("an adviser may commit a draft, and an observer may not", async () => {
    const draft = {
      "send.risk_class": "draft_only",
      "send.side_effect_class": "local_artifact",
      "send.decision_authority": "harness",
    };
    expect(await results(draft, levels("advise"))).toEqual([]);
    expect(await results(draft, levels("observe"))).toEqual(["broken"]);
  });
});
