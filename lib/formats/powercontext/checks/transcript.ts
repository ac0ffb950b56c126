import { Cell } from "@/lib/model/cell";
import { CASE_ROUTES, type ContentResult } from "@/lib/model/evaluation";
import { isObject } from "@/lib/model/json";
import type { Result } from "@/lib/model/vocabulary";
import { isCalledName } from "../../core/fields";
import type { RawObject } from "../../core/kind";
import { scrub } from "../../core/scrub";
import type { Setting } from "../setting";

/** Sees the observation as written. `undefined`: the rule does not apply to it. */
export type ContentCheck = (observation: Cell, setting: Setting) => ContentResult | undefined;

function resultOf(result: Result) {
  return (message: string, at: Cell): ContentResult => ({ result, message, field: at.name });
}

export const holds = resultOf("holds");
export const broken = resultOf("broken");
export const cannotTell = resultOf("cannot_tell");

export const routeOf = (observation: Cell) => CASE_ROUTES.get(observation.at("case").shown);

export const isHandoffWithCalls = (observation: Cell) =>
  routeOf(observation) === "handoff" && observation.all("calls[]").length > 0;

export const hasText = ({ value }: Cell) => typeof value === "string" && value.trim() !== "";

export function toolOf(call: Cell): string {
  const { value } = call.at("function.name");
  return isCalledName(value) ? scrub(value) : "a tool with no valid name";
}

export const toolsOf = (calls: Cell[]) => [...new Set(calls.map(toolOf))].join(", ");

export function parsed(text: unknown): unknown {
  try {
    return typeof text === "string" ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

export function argumentsOf(call: Cell): RawObject | undefined {
  const value = parsed(call.at("function.arguments").value);
  return isObject(value) ? value : undefined;
}

/** The canned reply to a call, without its `{ok, data}` wrapper. Some models reuse an id. */
export function replyTo(call: Cell, observation: Cell): Cell | undefined {
  const id = call.at("id").value;
  const replies = observation.all("controlled_results[]");
  const [reply, rival] = replies.filter((each) => each.at("tool_call_id").value === id);
  return reply && !rival ? unwrapped(reply) : undefined;
}

export function unwrapped(reply: Cell): Cell {
  const content = new Cell(parsed(reply.at("content").value));
  return content.at("data").exists ? content.at("data") : content;
}

export const CALL_PATHS = [
  "scope_resolution[]",
  "calls[]",
  "search_reformulation[]",
  "followup_calls[]",
  "handoff_steps[].calls[]",
];

/** Every call to a catalog's tool. Skill reads go to a tool of the evaluation's own. */
export const callsOf = (observation: Cell) => CALL_PATHS.flatMap((path) => observation.all(path));
