import { childOf } from "@/lib/model/json";
import type { CallFact, LogFacts } from "@/lib/model/log-facts";
import type { RawObject } from "../core/kind";
import { stated } from "../logs/kept";
import { opening } from "../logs/text";
import { readIdentifier } from "../logs/values";
import { type Attributes, rawAttribute } from "./attributes";
import { usageOf, withoutZeros } from "./common";
import { CLI_USAGE_KEYS } from "./fields";

type EventReader = (attributes: Attributes, raw: RawObject) => Partial<LogFacts>;

const NAME = /"name"\s*:\s*"([^"]+)"/;

/** What Claude Code writes for every tool of an MCP server that the user has added. */
const UNNAMED_TOOL = "mcp_tool";

function callOf(attributes: Attributes): CallFact {
  const tool = attributes.text("tool_name", "function_name");
  const success = attributes.flag("success");
  return {
    at: "",
    id: attributes.text("tool_use_id", "call_id")?.[0],
    tool: tool?.[0] === UNNAMED_TOOL ? undefined : tool,
    agent: attributes.text("agent_name"),
    outcome: success && [success[0] ? "success" : "error", success[1]],
    decision: attributes.text("decision", "decision_type"),
    authority: attributes.text("source", "decision_source"),
    durationMs: attributes.number("duration_ms"),
  };
}

const readResult: EventReader = (attributes) => {
  const call = callOf(attributes);
  return { calls: [{ ...call, outcome: call.outcome ?? ["unstated", ""] }] };
};

/** With no id, an approval cannot be paired with its result, which then stands for the call. */
const readDecision: EventReader = (attributes) => {
  const call = callOf(attributes);
  const awaitsResult = /^(accept|approved)/.test(call.decision?.[0] ?? "");
  return { calls: [{ ...call, follows: (awaitsResult && call.id === undefined) || undefined }] };
};

const readResponse: EventReader = (attributes) => {
  const usage = usageOf(attributes, CLI_USAGE_KEYS);
  const request = attributes.text("request_id")?.[0];
  return { model: attributes.text("model"), usage: usage && { ...usage, id: request, request } };
};

const readGeminiResponse: EventReader = (attributes, raw) => {
  const { model, usage } = readResponse(attributes, raw);
  return { model, usage: withoutZeros(usage) };
};

const readGeminiCall: EventReader = (attributes, raw) => {
  const { calls: [call] = [] } = readResult(attributes, raw);
  if (call?.tool?.[0] === "activate_skill") {
    const input = rawAttribute(raw, "function_args");
    const name =
      typeof input === "string" ? NAME.exec(opening(input))?.[1] : childOf(input, "name");
    call.skill = stated(readIdentifier(name), call.tool[1]);
  }
  return { calls: call && [call] };
};

const readSubagent: EventReader = (attributes) => ({
  subagent: { id: attributes.text("agent_id")?.[0], at: "" },
});

export const EVENT_READERS = new Map<string, EventReader>(
  Object.entries({
    "claude_code.tool_decision": readDecision,
    "claude_code.tool_result": readResult,
    "claude_code.api_request": readResponse,
    "claude_code.skill_activated": ({ skill }) => ({ skill: skill && { name: skill } }),
    "claude_code.subagent_completed": readSubagent,
    "codex.tool_decision": readDecision,
    "codex.tool_result": readResult,
    "codex.sse_event": (attributes, raw) =>
      attributes.text("event.kind")?.[0] === "response.completed"
        ? readResponse(attributes, raw)
        : {},
    "gemini_cli.tool_call": readGeminiCall,
    "gemini_cli.api_response": readGeminiResponse,
    "gemini_cli.agent.start": readSubagent,
    "gemini_cli.agent.finish": (attributes, raw) =>
      attributes.text("agent_id") ? readSubagent(attributes, raw) : {},
  } satisfies Record<string, EventReader>),
);
