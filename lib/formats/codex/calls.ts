import { childOf } from "@/lib/model/json";
import { type CallFact, type CallOutcome, type Stated, isGlobalId } from "@/lib/model/log-facts";
import { type Kept, stated } from "../logs/kept";
import { opening, tagged, textsOf } from "../logs/text";
import { readIdentifier } from "../logs/values";
import { outcomeOfExit, readOutput, spawnedThread } from "./output";
import type { ItemReader, Statement } from "./thread";

const MAX_OPEN_SPAWNS = 100;

/** `declined` is left out: it also covers failures to set up, so it does not show a refusal. */
const STATUSES = new Map<unknown, CallOutcome>([
  ["completed", "success"],
  ["failed", "error"],
]);

function statement(call: CallFact): Statement {
  return { origin: call.id && isGlobalId(call.id) ? call.id : undefined, calls: [call] };
}

/** Two MCP servers can have tools of one name, so the server's goes in front, as Codex puts it. */
function toolOf(item: Kept): Stated<string> | undefined {
  const [tool, server] = [item.statedText("name"), item.text("namespace")];
  if (!tool || !server?.startsWith("mcp__") || tool[0].startsWith("mcp__")) return tool;
  return [`${server.replace(/_+$/, "")}__${tool[0].replace(/^_+/, "")}`, tool[1]];
}

export const readCall: ItemReader = (item, thread, raw) => {
  const id = item.text("call_id") ?? item.text("id");
  const builtIn = stated(item.text("type")?.replace(/_call$/, ""), `${item.pointer}/type`);
  const call: CallFact = { at: item.pointer, id, tool: raw.name ? toolOf(item) : builtIn };
  if (id === undefined) call.key = `${thread.turn ?? ""}#${thread.unnamedCalls++}`;
  else if (call.tool?.[0] === "spawn_agent") {
    call.spawns = true;
    thread.spawning = [...thread.spawning.slice(1 - MAX_OPEN_SPAWNS), id];
  }
  // What the provider runs itself has no `call_id` and no output item, only a status.
  if (item.text("call_id") === undefined) call.outcome = statusOf(item);
  return statement(call);
};

export const readCallOutput: ItemReader = (item, thread, raw) => {
  const id = item.text("call_id");
  const at = "output" in raw ? `${item.pointer}/output` : item.pointer;
  const { outcome, deniedBy, seconds } = readOutput(raw.output);
  const isSpawn = id !== undefined && thread.spawning.includes(id);
  const child = isSpawn ? spawnedThread(raw.output) : undefined;
  if (isSpawn) thread.spawning = thread.spawning.filter((open) => open !== id);

  const call: CallFact = {
    at: item.pointer,
    id,
    follows: true,
    outcome: statusOf(item) ?? [child ? "success" : outcome, at],
    authority: stated(deniedBy, at),
    durationMs: stated(seconds && Math.round(seconds * 1000), at),
    child,
  };
  return { ...statement(call), ties: child ? [child] : undefined };
};

/** An end event repeats a call, and adds detail to it. */
export const readEndEvent: ItemReader = (event, _thread, raw) => {
  return statement({
    at: event.pointer,
    id: event.text("call_id"),
    follows: true,
    outcome: event.text("status") === "declined" ? undefined : endOutcomeOf(event, raw.result),
    durationMs: durationOf(event.at("duration")),
    child: event.text("new_thread_id"),
  });
};

function durationOf(duration: Kept): Stated<number> | undefined {
  const seconds = duration.number("secs");
  if (seconds === undefined) return undefined;
  return [Math.round(seconds * 1000 + (duration.number("nanos") ?? 0) / 1e6), duration.pointer];
}

function endOutcomeOf(event: Kept, mcpResult: unknown): Stated<CallOutcome> | undefined {
  const at = (key: string) => `${event.pointer}/${key}`;
  const exitCode = event.number("exit_code");
  if (exitCode !== undefined) return [outcomeOfExit(exitCode), at("exit_code")];
  const success = event.flag("success");
  if (success !== undefined) return [success ? "success" : "error", at("success")];
  if (event.text("new_thread_id")) return ["success", at("new_thread_id")];
  if (mcpResult === undefined) return statusOf(event);
  const answer = childOf(mcpResult, "Ok");
  return [answer && !childOf(answer, "isError") ? "success" : "error", at("result")];
}

function statusOf(item: Kept): Stated<CallOutcome> | undefined {
  return stated(STATUSES.get(item.text("status")), `${item.pointer}/status`);
}

/** Only a skill that the user names is recorded. One that the model picks is just a file read. */
export const readSkillMessage: ItemReader = (message, thread, raw) => {
  const text = message.text("role") === "user" ? opening(textsOf(raw.content)[0]) : "";
  const name = text.startsWith("<skill>") ? readIdentifier(tagged(text, "name")) : undefined;
  if (name === undefined) return undefined;
  const id = thread.turn && `${thread.turn}/${name}`;
  return { skill: { id, name: [name, `${message.pointer}/content`] } };
};
