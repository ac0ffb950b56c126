import type { SourceRef } from "@/lib/model/source";
import { queryString } from "./query";

/** A sum can cite thousands of lines, and an address must stay short. */
const MOST_SOURCES = 6;

const SOURCE_HREF = "?source=";

/** `record:line:project:pointer:file`. Only the last may hold a bare colon. */
function encodeSource({ record, line, project = "", pointer, file }: SourceRef): string {
  return [record, line, escaped(project), escaped(pointer), file].join(":");
}

function escaped(part: string): string {
  return part.replaceAll("%", "%25").replaceAll(":", "%3A");
}

function unescaped(part: string): string {
  return part.replaceAll("%3A", ":").replaceAll("%25", "%");
}

export function decodeSource(text: string): SourceRef {
  const [record = "", line, project = "", pointer = "", ...file] = text.split(":");
  return {
    record,
    line: Number(line) || 1,
    project: unescaped(project) || undefined,
    pointer: unescaped(pointer),
    file: file.join(":"),
  };
}

/** Opens the source pane on the first of the sources, and offers the rest. */
export function sourceHref(sources: SourceRef[]): string {
  return `?${queryString({ source: sources.slice(0, MOST_SOURCES).map(encodeSource) })}`;
}

/** The `source` parameters of a `sourceHref`, or undefined for any other link. */
export function sourcesInHref(target: string): string[] | undefined {
  return target.startsWith(SOURCE_HREF) ? new URLSearchParams(target).getAll("source") : undefined;
}
