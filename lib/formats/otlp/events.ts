import type { Draft } from "@/lib/model/draft";
import { childOf } from "@/lib/model/json";
import type { LogFacts } from "@/lib/model/log-facts";
import type { LogSourceId } from "@/lib/model/log-sources";
import { type TimeReading, readTime } from "@/lib/model/time";
import type { RawObject } from "../core/kind";
import { logDraft } from "../logs/draft";
import { Kept } from "../logs/kept";
import { readWord } from "../logs/values";
import { Attributes, rawAttribute } from "./attributes";
import { EVENT_READERS } from "./cli-events";
import { type Resource, sliceOf, usageOf, withoutZeros } from "./common";
import { MODEL_KEYS, SESSION_KEYS, USAGE_KEYS, eventFields, otherEventFields } from "./fields";
import { readNanosTime, realId } from "./values";

const PRODUCERS = new Map<unknown, LogSourceId>([
  ["claude_code", "claude_code_events"],
  ["codex", "codex_events"],
  ["gemini_cli", "gemini_events"],
]);

/** Gives how often an event with this content has already been seen. */
type CountRepeat = (content: string, time: TimeReading | undefined) => number;

export function eventDraft(
  raw: RawObject,
  pointer: string,
  resource: Resource,
  countRepeat: CountRepeat,
): Draft {
  const name = eventName(raw, resource);
  const log = producerOf(name) ?? "events";
  const kept = (log === "events" ? otherEventFields : eventFields).keepLine(raw);
  const event = new Kept(kept.body);
  const attributes = new Attributes(kept.body);
  const { time, timeAt } = timeOfEvent(event, attributes);

  const trace = realId(event.text("traceId"));
  const session = attributes.text(...SESSION_KEYS)?.[0] ?? resource.session;
  const slice = sliceOf(attributes, resource);
  const thread = session ?? trace ?? standInSession(resource, slice?.name);
  const stated =
    log === "events"
      ? readGenAiEvent(attributes, resource)
      : EVENT_READERS.get(name)?.(attributes, raw);

  const facts: LogFacts = {
    log,
    session: trace === undefined ? thread : session,
    trace,
    timeAt,
    ...stated,
    slice,
    repeat: countRepeat(JSON.stringify(kept.body), time) || undefined,
  };
  const ties = trace === undefined ? undefined : [trace];
  return logDraft({ kind: "otlp_event", kept, facts, thread, ties, pointer, time });
}

/** Events with no session make one run for each service, and one more for each slice they name. */
function standInSession({ service = "unknown_service" }: Resource, slice: string | undefined) {
  return slice === undefined ? service : `${service}:${slice}`;
}

function readGenAiEvent(attributes: Attributes, { service }: Resource): Partial<LogFacts> {
  const usage = usageOf(attributes, USAGE_KEYS);
  const model = attributes.text(...MODEL_KEYS);
  return { model, usage: service === "gemini-cli" ? withoutZeros(usage) : usage };
}

function producerOf(name: string | undefined): LogSourceId | undefined {
  return PRODUCERS.get(name?.split(".")[0]);
}

/** Claude Code's `event.name` is bare, and only its body has the prefix. */
function eventName(raw: RawObject, { service }: Resource): string {
  const body = childOf(raw.body, "stringValue") ?? raw.body ?? raw._body;
  const names = [rawAttribute(raw, "event.name"), body, raw.eventName].map(readWord);
  const [bare = ""] = names;
  const isClaudeCode = service?.startsWith("claude-code") && !bare.includes(".");
  return names.find(producerOf) ?? (isClaudeCode ? `claude_code.${bare}` : bare);
}

/** Codex sets the record's own time to 0. */
function timeOfEvent(event: Kept, attributes: Attributes): { time?: TimeReading; timeAt?: string } {
  const [written, writtenAt] = attributes.text("event.timestamp") ?? [];
  const nanos = (key: string) => ({ time: readNanosTime(event.text(key)), timeAt: `/${key}` });
  const readings = [
    nanos("timeUnixNano"),
    nanos("hrTime"),
    { time: written === undefined ? undefined : readTime(written), timeAt: writtenAt },
    nanos("observedTimeUnixNano"),
    nanos("hrTimeObserved"),
  ].filter(({ time }) => time);
  return readings.find(({ time }) => time && "time" in time) ?? readings[0] ?? {};
}
