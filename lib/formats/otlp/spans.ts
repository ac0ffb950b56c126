import { isDefined } from "@/lib/model/collections";
import type { Draft } from "@/lib/model/draft";
import { childOf } from "@/lib/model/json";
import type { CallFact, CallOutcome, LogFacts, Stated } from "@/lib/model/log-facts";
import { WITHHELD } from "@/lib/model/vocabulary";
import type { RawObject } from "../core/kind";
import { logDraft } from "../logs/draft";
import { Kept } from "../logs/kept";
import { typeOf } from "../logs/values";
import { Attributes, rawAttribute } from "./attributes";
import { type Resource, sliceOf, usageOf } from "./common";
import * as keys from "./fields";
import { millisOf, readNanosTime, realId } from "./values";

const CLAUDE_TOOL_SPAN = "claude_code.tool";
const STATUS_OK = 1;
const STATUS_ERROR = 2;
const FULL_SPAN_ID_LENGTH = 16;

/** Gives nothing for a span that lacks the ids to place it. */
export function spanDraft(raw: RawObject, pointer: string, resource: Resource): Draft | undefined {
  const kept = (needsItsName(raw) ? keys.namedSpanFields : keys.spanFields).keepLine(raw);
  const span = new Kept(kept.body);
  const [trace, id] = [span.text("traceId"), span.text("spanId")];
  if (trace === undefined || id === undefined) return undefined;

  const attributes = new Attributes(kept.body);
  const operation = operationOf(raw, attributes);
  const isAgent = operation === "invoke_agent" || operation === "agent";
  const isTool = ["execute_tool", "tool", CLAUDE_TOOL_SPAN].includes(operation ?? "");
  const call = isTool ? callOf(span, attributes, raw) : undefined;
  const agent =
    attributes.text(...keys.AGENT_KEYS) ?? (isAgent ? span.statedText("name") : undefined);
  const usage = usageOf(attributes, keys.USAGE_KEYS);
  const end = readNanosTime(span.text("endTimeUnixNano"));
  const session = attributes.text(...keys.SESSION_KEYS)?.[0];

  const facts: LogFacts = {
    log: "spans",
    session,
    trace,
    timeAt: "/startTimeUnixNano",
    agent: isAgent ? agent : undefined,
    model: attributes.text(...keys.MODEL_KEYS),
    usage,
    calls: call && [call],
    slice: sliceOf(attributes, resource),
    span: {
      id,
      parent: realId(span.text("parentSpanId")),
      label: [operation, (call?.tool ?? agent)?.[0]].filter(isDefined).join(" ") || WITHHELD,
      service: resource.service,
      isAgent: isAgent || undefined,
      isGenAi: operation || usage ? true : undefined,
      end: end && "time" in end ? [end.time, "/endTimeUnixNano"] : undefined,
    },
  };
  // A subagent's run is named after its span, so namesakes in other traces must be seen together.
  const namesake = isAgent && id.length < FULL_SPAN_ID_LENGTH ? id : undefined;
  const ties = [session, namesake].filter(isDefined);
  const time = readNanosTime(span.text("startTimeUnixNano"));
  return logDraft({ kind: "otlp_span", kept, facts, thread: trace, ties, pointer, time });
}

function needsItsName(raw: RawObject): boolean {
  const kind = typeOf(rawAttribute(raw, "openinference.span.kind"));
  return (kind === "agent" || kind === "tool") && !rawAttribute(raw, `${kind}.name`);
}

function operationOf(raw: RawObject, attributes: Attributes): string | undefined {
  if (raw.name === CLAUDE_TOOL_SPAN) return CLAUDE_TOOL_SPAN;
  return attributes.text("gen_ai.operation.name", "openinference.span.kind")?.[0];
}

function callOf(span: Kept, attributes: Attributes, raw: RawObject): CallFact {
  const [start, end] = [span.text("startTimeUnixNano"), span.text("endTimeUnixNano")];
  const ms = start && end && start !== "0" ? millisOf(end) - millisOf(start) : -1;
  return {
    at: "",
    id: attributes.text(...keys.CALL_ID_KEYS)?.[0],
    tool: attributes.text(...keys.TOOL_KEYS) ?? span.statedText("name"),
    skill: attributes.skill,
    agent: attributes.text(...keys.AGENT_KEYS),
    outcome: outcomeOf(span, attributes, raw),
    durationMs: ms >= 0 ? [Math.round(ms), "/endTimeUnixNano"] : undefined,
  };
}

/** By convention, a span that ended well leaves its status unset. */
function outcomeOf(span: Kept, attributes: Attributes, raw: RawObject): Stated<CallOutcome> {
  const code = span.at("status").number("code");
  if (code === STATUS_ERROR) return ["error", "/status/code"];
  const errorType = attributes.text("error.type");
  if (errorType) return ["error", errorType[1]];
  // A type that is not a plain name is withheld, and still marks an error.
  if (rawAttribute(raw, "error.type")) return ["error", "/attributes"];

  const events: unknown[] = Array.isArray(raw.events) ? raw.events : [];
  const threw = events.some((event) => childOf(event, "name") === "exception");
  if (threw && code !== STATUS_OK) return ["error", "/events"];
  // This span also covers a call that was refused, and leaves the outcome to its children.
  if (raw.name === CLAUDE_TOOL_SPAN) return ["unstated", ""];
  if (span.text("endTimeUnixNano") === "0" && code !== STATUS_OK) return ["unstated", ""];
  return ["success", code === undefined ? "" : "/status/code"];
}
