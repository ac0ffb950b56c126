import { isOneOf } from "@/lib/model/collections";
import { isObject } from "@/lib/model/json";
import { fields, only } from "../logs/fields";
import {
  amount,
  counted,
  flag,
  identifier,
  list,
  name,
  time,
  variants,
  word,
} from "../logs/keepers";
import { typeOf } from "../logs/values";

/** `Task` was renamed `Agent` in 2.1.63. */
export function isSpawnTool(tool: unknown): boolean {
  return tool === "Agent" || tool === "Task";
}

const call = { type: word, id: name, name: identifier };

const block = variants(
  {
    call: fields(call),
    skill: fields({ ...call, input: only({ skill: identifier, command: identifier }) }),
    spawn: fields({ ...call, input: only({ subagent_type: name }) }),
    other: fields({ type: word, tool_use_id: name, is_error: flag }),
  },
  (raw) => {
    if (!isObject(raw) || typeOf(raw.type) !== "tool_use") return "other";
    if (raw.name === "Skill") return "skill";
    return isSpawnTool(raw.name) ? "spawn" : "call";
  },
);

/** Any tool's output can have an `agentId`, and what stands beside it is then content. */
function isSubagentResult(raw: unknown): boolean {
  if (!isObject(raw) || !("agentId" in raw)) return false;
  return "totalDurationMs" in raw || isOneOf(raw.status, ["completed", "async_launched"]);
}

const toolUseResult = variants(
  {
    subagent: only({ agentId: identifier, agentType: name, status: word, totalDurationMs: amount }),
    other: only({ agentId: identifier, durationMs: amount, totalDurationMs: amount }),
  },
  (raw) => (isSubagentResult(raw) ? "subagent" : "other"),
);

export const lineFields = fields({
  type: word,
  uuid: name,
  parentUuid: name,
  sessionId: name,
  agentId: name,
  isSidechain: flag,
  isMeta: flag,
  forkedFrom: fields({ sessionId: name }),
  timestamp: time,
  version: identifier,
  requestId: name,
  costUSD: counted("cost"),
  message: fields({
    id: name,
    role: word,
    model: name,
    content: list(block),
    usage: fields({
      input_tokens: counted("input"),
      output_tokens: counted("output"),
      cache_read_input_tokens: counted("cacheRead"),
      cache_creation_input_tokens: counted("cacheWrite"),
    }),
  }),
  attachment: fields({ type: word }),
  toolUseResult,
  toolDenialKind: word,
  permissionDecision: fields({ decision: word, source: word, reasonType: identifier }),
});
