import { z } from "zod";
import { type Amount, AMOUNTS } from "@/lib/model/log-facts";
import { fields } from "../logs/fields";
import {
  type Keeper,
  amount,
  counted,
  flag,
  identifier,
  name,
  scalar,
  time,
  word,
} from "../logs/keepers";
import { attributes } from "./attributes";
import { readId, readNanos, readStatusCode } from "./values";

export const SLICE_KEY = "aletheia.work_slice_id";
export const SESSION_KEYS = ["gen_ai.conversation.id", "session.id", "conversation.id"];

/** Where the GenAI conventions, old and new, and OpenInference put each count. */
export const USAGE_KEYS = {
  input: ["gen_ai.usage.input_tokens", "gen_ai.usage.prompt_tokens", "llm.token_count.prompt"],
  output: [
    "gen_ai.usage.output_tokens",
    "gen_ai.usage.completion_tokens",
    "llm.token_count.completion",
  ],
  cacheRead: [
    "gen_ai.usage.cache_read.input_tokens",
    "gen_ai.usage.cache_read_input_tokens",
    "llm.token_count.prompt_details.cache_read",
  ],
  cacheWrite: [
    "gen_ai.usage.cache_creation.input_tokens",
    "gen_ai.usage.cache_creation_input_tokens",
    "llm.token_count.prompt_details.cache_write",
  ],
  cost: ["llm.cost.total"],
};

/** Where the log events of Claude Code, Codex and Gemini CLI put each count. */
export const CLI_USAGE_KEYS = {
  input: ["input_tokens", "input_token_count"],
  output: ["output_tokens", "output_token_count"],
  cacheRead: ["cache_read_tokens", "cached_token_count", "cached_content_token_count"],
  cacheWrite: ["cache_creation_tokens", "cache_write_token_count"],
  cost: ["cost_usd"],
};

export const MODEL_KEYS = ["gen_ai.response.model", "gen_ai.request.model", "llm.model_name"];
export const AGENT_KEYS = ["gen_ai.agent.name", "agent.name"];
export const TOOL_KEYS = ["gen_ai.tool.name", "tool.name", "tool_name"];
export const CALL_ID_KEYS = ["gen_ai.tool.call.id", "tool.id", "tool_use_id"];

function each(keys: string[], keeper: Keeper): Record<string, Keeper> {
  return Object.fromEntries(keys.map((key) => [key, keeper]));
}

function counts(keys: Record<Amount, string[]>): Record<string, Keeper> {
  return Object.assign({}, ...AMOUNTS.map((as) => each(keys[as], counted(as))));
}

const conventional = {
  ...each([SLICE_KEY, ...SESSION_KEYS, ...MODEL_KEYS, ...AGENT_KEYS], name),
  ...each([...TOOL_KEYS, ...CALL_ID_KEYS], name),
  ...counts(USAGE_KEYS),
  ...each(["gen_ai.operation.name", "openinference.span.kind"], word),
  "error.type": identifier,
  "event.name": word,
  "event.timestamp": time,
};

const ofCli = {
  ...conventional,
  ...each(["model", "request_id", "call_id", "function_name", "agent_id", "agent_name"], name),
  ...counts(CLI_USAGE_KEYS),
  ...each(["duration_ms", "event.sequence", "thoughts_token_count"], amount),
  ...each(["event.kind", "decision", "decision_type", "source", "decision_source"], word),
  success: flag,
};

const id = scalar(z.string(), readId);
const nanos = scalar(z.string().describe("Nanoseconds since 1970."), readNanos);

const span = {
  traceId: id,
  spanId: id,
  parentSpanId: id,
  startTimeUnixNano: nanos,
  endTimeUnixNano: nanos,
  status: fields({ code: scalar(z.int(), readStatusCode) }),
  attributes: attributes(conventional),
};

/** A span's name is free text, and can quote a prompt, a query or an address. */
export const spanFields = fields(span);

/** For a span whose name is the only name of its tool or agent. */
export const namedSpanFields = fields({ ...span, name: identifier });

const event = {
  traceId: id,
  spanId: id,
  ...each(["timeUnixNano", "observedTimeUnixNano", "hrTime", "hrTimeObserved"], nanos),
};

export const eventFields = fields({ ...event, attributes: attributes(ofCli) });

/** In the logs of other programs, keys as plain as `source` or `model` could hold anything. */
export const otherEventFields = fields({ ...event, attributes: attributes(conventional) });

export const resourceFields = fields({
  attributes: attributes({ [SLICE_KEY]: name, "service.name": name }),
});
