import type { RawObject } from "../core/kind";

/** Lines that state no call, result, skill or usage. `progress` holds copies of subagents' lines. */
export const BOOKKEEPING = new Set([
  "agent-name",
  "ai-title",
  "attachment",
  "custom-title",
  "file-history-snapshot",
  "last-prompt",
  "permission-mode",
  "pr-link",
  "progress",
  "queue-operation",
  "summary",
  "system",
]);

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const SIDECAR_KEYS = ["agentType", "description", "toolUseId"];

/** Whether a line shows its file to be a transcript. The first is often only bookkeeping. */
export function opensTranscript(raw: RawObject, type: string): boolean {
  if (type === "user" || type === "assistant") {
    return "sessionId" in raw && "uuid" in raw && "message" in raw;
  }
  if (type === "summary") return "leafUuid" in raw;
  if (type === "file-history-snapshot") return "messageId" in raw;
  if (typeof raw.sessionId !== "string") return false;
  // A governance record can have a type and a session too, but its keys are in snake case.
  const isRecord = Object.keys(raw).some((key) => key.includes("_"));
  return BOOKKEEPING.has(type) || (UUID.test(raw.sessionId) && !isRecord);
}

/** `agent-<id>.meta.json`. All that may be kept of it is also in the call that started the agent. */
export function isSidecar(raw: RawObject): boolean {
  if (typeof raw.agentType !== "string") return false;
  return "toolUseId" in raw || Object.keys(raw).every((key) => SIDECAR_KEYS.includes(key));
}
