import { expect, test } from "vitest";
import { claude, jsonl } from "../logs/support/lines";
import { COMPLETE_SLICE, filesOf, SLICE } from "../support/complete-slice";
import { observe } from "../support/observatory";
import { observeEdited, places, resultsAfter } from "../support/observe-slice";
import { observeWithRuns, transcript } from "../support/transcripts";

const FINDINGS = "findings?rule=tool-within-contract";

test("a tool that may only read breaks its contract by a committed change", async () => {
  const observatory = await observeEdited({ "maker.allowed_tools.1.permission": "read" });
  const [finding] = observatory.items(FINDINGS);
  expect(finding).toMatchObject({ result: "broken", message: expect.stringContaining("wrote") });
  expect(places(finding.sources)).toEqual([
    "send.yaml /side_effect_class",
    "maker.yaml /allowed_tools/1/permission",
  ]);
});

test.each([
  [{ "actionAudit.action_type": "update" }, ["broken"]],
  [{ "actionAudit.action_type": "deployment_status" }, []],
  [{ "actionAudit.action_type": "create_summary", "actionAudit.risk_class": "read_only" }, []],
  [
    { "maker.allowed_tools.1.permission": "read", "checker.allowed_tools": "unknown" },
    ["cannot_tell"],
  ],
  [
    { "maker.allowed_tools.1.permission": "read", "checker.allowed_tools.1": { name: "unknown" } },
    ["cannot_tell"],
  ],
  [{ "actionAudit.action_type": "update", "actionAudit.policy_verdict": "deny" }, []],
  [{ "checker.allowed_tools.1": { name: "refund_send", permission: "read" } }, []],
  [{ "actionAudit.action_type": "update", "checker.allowed_tools.0.permission": "write" }, []],
  [
    {
      "read.side_effect_class": "process_or_network_execution",
      "read.side_effect_committed": true,
    },
    [],
  ],
])("under leave to read, %j gives %j", async (edits, results) => {
  expect(await resultsAfter("tool-within-contract", edits)).toEqual(results);
});

test("so does a harness's Write, under an alias that it shares with Read", async () => {
  const observatory = await observe({
    ...filesOf(COMPLETE_SLICE),
    "run.jsonl": transcript("run-1", { tools: ["Read", "Write"] }),
    "observatory.json": {
      runs: [{ run: "run-1", slice: SLICE }],
      tool_aliases: { ledger_read: ["Read", "Write"] },
    },
  });
  expect(observatory.items(FINDINGS)).toMatchObject([
    { message: "Tool Write wrote, but its permission is read.", kinds: { harness_call: 1 } },
  ]);
});

test("a Write that failed wrote nothing", async () => {
  const s = claude("run-1");
  const logs = {
    "run.jsonl": jsonl(s.call(1, "c1", "Write"), s.result(2, "c1", { is_error: true })),
  };
  const config = {
    runs: [{ run: "run-1", slice: SLICE }],
    tool_aliases: { ledger_read: ["Write"] },
  };
  expect((await observeWithRuns(logs, config)).items(FINDINGS)).toEqual([]);
});

test("a finding counts each kind of action apart", async () => {
  const observatory = await observeEdited({
    "read.tool_name": "stray",
    "actionAudit.tool_name": "stray",
  });
  const [{ kinds, count, actions_query }] = observatory.items(FINDINGS);
  expect(kinds).toEqual({ ahge_action: 1, action_audit: 1 });
  expect(observatory.get(`actions?${actions_query}`)).toMatchObject({ kinds, total: count });
});
