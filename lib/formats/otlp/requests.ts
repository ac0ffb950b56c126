import { childOf, isObject } from "@/lib/model/json";
import type { RawObject } from "../core/kind";

type Located = [raw: RawObject, pointer: string];

/** The spans or log records of one resource. */
export interface Batch {
  resource: unknown;
  resourcePointer: string;
  spans: Located[];
  events: Located[];
}

/** Tempo calls its resources `batches`. */
const RESOURCE_KEYS = ["resourceSpans", "resourceLogs", "batches"];
const SPAN_SCOPES = ["scopeSpans", "instrumentationLibrarySpans"];
const LOG_SCOPES = ["scopeLogs", "instrumentationLibraryLogs"];

/** Tempo's second API has the request under `trace`. */
function requestIn(raw: RawObject): Located {
  return isObject(raw.trace) && "resourceSpans" in raw.trace ? [raw.trace, "/trace"] : [raw, ""];
}

export function isRequest(document: RawObject): boolean {
  const [raw] = requestIn(document);
  if (isList(raw.resourceSpans) || isList(raw.resourceLogs)) return true;
  const firstBatch = Array.isArray(raw.batches) ? childOf(raw.batches, 0) : raw.batches;
  return SPAN_SCOPES.some((key) => childOf(firstBatch, key));
}

/** Some tools save a list of one as its item. */
export function isList(value: unknown): boolean {
  return Array.isArray(value) || isObject(value);
}

export function batchesOf(document: RawObject): Batch[] {
  return itemsUnder(requestIn(document), RESOURCE_KEYS).map((batch) => ({
    resource: batch[0].resource,
    resourcePointer: `${batch[1]}/resource`,
    spans: itemsUnder(batch, SPAN_SCOPES).flatMap((scope) => itemsUnder(scope, ["spans"])),
    events: itemsUnder(batch, LOG_SCOPES).flatMap((scope) => itemsUnder(scope, ["logRecords"])),
  }));
}

/** Gemini CLI's own file is not OTLP: it holds the SDK's objects, each with its resource inside. */
export function sdkObjectType(raw: RawObject): "log" | "sdk_span" | "metrics" | undefined {
  if ("hrTime" in raw && isObject(raw.attributes)) return "log";
  if (!("resource" in raw)) return undefined;
  if ("_spanContext" in raw) return "sdk_span";
  return "scopeMetrics" in raw ? "metrics" : undefined;
}

function itemsUnder([holder, pointer]: Located, keys: string[]): Located[] {
  return keys.flatMap((key) => {
    if (isObject(holder[key])) return [[holder[key], `${pointer}/${key}`] satisfies Located];
    const items: unknown[] = Array.isArray(holder[key]) ? holder[key] : [];
    const located = items.map((item, index) => [item, `${pointer}/${key}/${index}`]);
    return located.filter((each): each is Located => isObject(each[0]));
  });
}
