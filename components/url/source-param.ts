import type { SourceRef } from "@/lib/model/source";
import { queryString } from "./query";

/** A sum can cite thousands of lines, and an address must stay short. */
const MOST_SOURCES = 6;

const SOURCE_HREF = "?source=";

/** `record@project:line:pointer:file`. `~2` stands for a colon, as `~0` does for a tilde. */
function encodeSource({ record, line, project, pointer, file }: SourceRef): string {
  const owned = project ? `${record}@${project.replaceAll("~", "~0")}` : record;
  return [owned.replaceAll(":", "~2"), line, pointer.replaceAll(":", "~2"), file].join(":");
}

export function decodeSource(text: string): SourceRef {
  const [owned = "", line, pointer = "", ...file] = text.split(":");
  const [record = "", ...project] = owned.split("@");
  return {
    record,
    line: Number(line) || 1,
    project: project.join("@").replaceAll("~2", ":").replaceAll("~0", "~") || undefined,
    pointer: pointer.replaceAll("~2", ":"),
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
