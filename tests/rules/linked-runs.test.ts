import { expect, test } from "vitest";
import { claudeEvent, genAi, jsonl, logs as request, span, traces } from "../logs/support/lines";
import { COMPLETE_SLICE, SLICE } from "../support/complete-slice";
import { observe } from "../support/observatory";
import { observeWithRuns, transcript } from "../support/transcripts";

const link = (agent) => ({ runs: [{ run: "s1", slice: SLICE, agent }] });
const about = (observatory, rule) => observatory.items(`findings?rule=${rule}`);

test("a run's calls are judged by the contract of the agent that the configuration names", async () => {
  const logs = { "s1.jsonl": transcript("s1", { tools: ["refund_send"] }) };
  expect(about(await observeWithRuns(logs, link("maker")), "tool-within-contract")).toEqual([]);
  expect(about(await observeWithRuns(logs, link(undefined)), "tool-within-contract")).toEqual([]);
  expect(about(await observeWithRuns(logs, link("checker")), "tool-within-contract")).toMatchObject(
    [{ result: "broken", message: expect.stringContaining("refund_send"), count: 1 }],
  );
});

test.each([
  ["tool-within-contract", "tool_result", { tool_name: "mcp_tool", success: "true" }],
  ["skill-within-contract", "skill_activated", { "skill.name": "custom_skill" }],
])("%s cannot tell from telemetry's placeholder for a name", async (rule, event, values) => {
  const logs = { "s1.jsonl": jsonl(request(claudeEvent(1, "s1", event, values))) };
  const observatory = await observeWithRuns(logs, link("maker"));
  expect(observatory.items("findings?result=broken")).toEqual([]);
  for (const each of [rule, "routing-matches-run"]) {
    expect(about(observatory, each)).toMatchObject([{ result: "cannot_tell" }]);
  }
});

test("a slice whose only call hides its tool does not say that it used none", async () => {
  const event = claudeEvent(1, "s1", "tool_result", { tool_name: "mcp_tool" });
  const observatory = await observe({
    "s1.jsonl": jsonl(request(event)),
    "contract.json": { ...COMPLETE_SLICE.maker, allowed_tools: [] },
    "observatory.json": link("maker"),
  });
  expect(observatory.slice(SLICE).tools.state).toBe("unknown");
});

test("an alias gives a harness's tool its contract name", async () => {
  const logs = { "s1.jsonl": transcript("s1", { tools: ["Read"] }) };
  const config = { ...link("maker"), tool_aliases: { ledger_read: ["Read"] } };
  const observatory = await observeWithRuns(logs, config);
  expect(observatory.items("findings")).toEqual([]);
  const read = observatory.slice(SLICE).tools.value.find(({ name }) => name === "Read");
  expect(read).toMatchObject({ declared: true, observed: true });
});

test("a run's skill must be in the contract", async () => {
  const logs = { "s1.jsonl": transcript("s1", { skill: "guessing" }) };
  const [finding] = about(await observeWithRuns(logs, link("maker")), "skill-within-contract");
  expect(finding).toMatchObject({ result: "broken", message: expect.stringContaining("guessing") });
});

test("an agent that the configuration names needs a contract", async () => {
  const observatory = await observeWithRuns({ "s1.jsonl": transcript("s1") }, link("intern"));
  expect(about(observatory, "agent-runs-under-ahc")).toMatchObject([
    { result: "broken", message: expect.stringContaining("intern") },
  ]);
});

test("a subagent with no contract of its own breaks only what no contract allows", async () => {
  const logs = {
    "s1.jsonl": transcript("s1"),
    "agent-a1.jsonl": transcript("s1", { agentId: "a1", tools: ["refund_send", "Bash"] }),
  };
  const observatory = await observeWithRuns(logs, link(undefined));
  expect(about(observatory, "tool-within-contract")).toMatchObject([
    { result: "broken", message: expect.stringContaining("Bash") },
  ]);
  expect(about(observatory, "agent-runs-under-ahc")).toMatchObject([{ result: "cannot_tell" }]);
  expect(observatory.slice(SLICE).subagents.value).toMatchObject([{ name: "a1", observed: true }]);
});

test("an agent that the configuration names needs a contract, even if its log names it too", async () => {
  const spans = [span("a", "", genAi.agent("intern")), span("b", "a", genAi.tool("refund_send"))];
  const config = { runs: [{ run: "trace-1", slice: SLICE, agent: "intern" }] };
  const observatory = await observeWithRuns({ "trace.json": traces(spans) }, config);
  expect(about(observatory, "agent-runs-under-ahc")).toMatchObject([{ result: "broken" }]);
});

test("each agent that uses a skill outside its contract is named", async () => {
  const logs = {
    "s1.jsonl": transcript("s1", { skill: "guessing" }),
    "s2.jsonl": transcript("s2", { skill: "guessing" }),
  };
  const runs = [...link("maker").runs, { run: "s2", slice: SLICE, agent: "checker" }];
  const observatory = await observeWithRuns(logs, { runs }, { "audit.skill_used": "guessing" });
  const found = about(observatory, "skill-within-contract");
  // The two calls have one time, so either may come first.
  expect(found.sort((a, b) => a.message.localeCompare(b.message))).toMatchObject([
    { result: "broken", message: expect.stringContaining("ran for checker") },
    { result: "broken", message: expect.stringContaining("ran for maker") },
  ]);
  const unrouted = about(observatory, "routing-matches-run");
  expect(unrouted.filter(({ message }) => message.includes("skill guessing"))).toHaveLength(1);
});
