import { childPointer, isObject } from "@/lib/model/json";

const SENSITIVE = /^\s*(confidential|restricted|regulated|secret)\s*$/i;
const NO_EXPORT = /^\s*no_(content_)?export\s*$/i;

type Part = Record<string, unknown>;

/** A label covers the object that carries it, and all inside that object. */
export function isSensitive(value: Part): boolean {
  return carries(value, hasLabel);
}

/** An observation has its label on the output that it sums up, and an event may on its payload. */
function carries(value: Part, isLabelled: (part: unknown) => boolean): boolean {
  return isLabelled(value) || isLabelled(value.recovery) || isLabelled(value.payload_metadata);
}

function hasLabel(value: unknown): boolean {
  if (!isObject(value)) return false;
  return saysSensitive(value.sensitivity) || saysSensitive(value.classification);
}

/** A label in the wrong form, as one of a list or under a key, is still meant. */
function saysSensitive(label: unknown): boolean {
  if (typeof label === "string") return SENSITIVE.test(label);
  return typeof label === "object" && label !== null && Object.values(label).some(saysSensitive);
}

/** Pointers to the objects that are labelled `no_export`. */
export function noExportPointers(value: unknown, pointer = ""): string[] {
  if (typeof value !== "object" || value === null) return [];
  if (isObject(value) && carries(value, barsExport)) return [pointer];
  if (Array.isArray(value) && value.every((item) => typeof item !== "object")) return [];
  return Object.entries(value).flatMap(([key, child]) =>
    typeof child === "object" ? noExportPointers(child, childPointer(pointer, key)) : [],
  );
}

function barsExport(value: unknown): boolean {
  return (
    isObject(value) &&
    (saysNoExport(value.restrictions_applied) || saysNoExport(value.restrictions))
  );
}

function saysNoExport(labels: unknown): boolean {
  const isNoExport = (label: unknown) => typeof label === "string" && NO_EXPORT.test(label);
  return Array.isArray(labels) ? labels.some(isNoExport) : isNoExport(labels);
}
