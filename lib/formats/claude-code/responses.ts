import type { CallFact, LogFacts } from "@/lib/model/log-facts";
import type { Kept } from "../logs/kept";
import { isSpawnTool } from "./fields";

/** The model of a line that Claude Code made itself, with no request behind it. */
const LOCAL_MODEL = "<synthetic>";

/** Adds what an assistant line states: its model, its usage so far, and its calls. */
export function addResponse(facts: LogFacts, line: Kept): void {
  const message = line.at("message");
  const blocks = message.at("content").items;
  const calls = blocks.filter((block) => block.text("type") === "tool_use").map(callOf);
  if (calls.length > 0) facts.calls = calls;
  if (message.text("model") === LOCAL_MODEL) return;

  facts.model = message.statedText("model");
  const usage = message.at("usage");
  if (!usage.exists) return;
  facts.usage = {
    id: message.text("id") ?? line.text("uuid"),
    request: line.text("requestId"),
    input: usage.statedNumber("input_tokens"),
    output: usage.statedNumber("output_tokens"),
    cacheRead: usage.statedNumber("cache_read_input_tokens"),
    cacheWrite: usage.statedNumber("cache_creation_input_tokens"),
    cost: line.statedNumber("costUSD"),
  };
}

function callOf(block: Kept): CallFact {
  const input = block.at("input");
  return {
    at: block.pointer,
    id: block.text("id"),
    tool: block.statedText("name"),
    skill: input.statedText("skill") ?? input.statedText("command"),
    spawns: isSpawnTool(block.text("name")) || undefined,
    childAgent: input.statedText("subagent_type"),
  };
}
