const OPENING = /^([\s>]*(?:[-*+] +|\d+[.)] +)?)(`{3,}(?![^`]*`)|~{3,})\s*\{?\.?([\w+-]*)/;

export interface Fence {
  indent: number;
  marker: string;
  language: string;
}

export function fenceOpenedBy(line: string): Fence | undefined {
  const [, indent = "", marker, language = ""] = OPENING.exec(line) ?? [];
  return marker ? { indent: indent.length, marker, language: language.toLowerCase() } : undefined;
}

/** A line within a fence, less its margin. Undefined for the line that closes it. */
export function contentOf(fence: Fence, line: string): string | undefined {
  const margin = line.search(/[^\s>]|$/);
  const text = line.slice(margin);
  const closes = text.startsWith(fence.marker) && /^(`+|~+)\s*$/.test(text);
  return closes ? undefined : line.slice(Math.min(margin, fence.indent));
}

/** As its language says or, if it names none, as a bracket at its start does. */
export function syntaxOfFence({ language }: Fence, firstLine: string) {
  if (/^(jsonl|ndjson|jsonlines)$/.test(language)) return "json_lines";
  if (/^json[c5]?$/.test(language)) return "json";
  if (/^ya?ml$/.test(language)) return "yaml";
  return language === "" && /^\s*[{[]/.test(firstLine) ? "json" : undefined;
}

/** The lines up to the first fence of JSON or YAML, less those that are fenced as other code. */
export function linesBeforeFencedData(lines: string[]): string[] {
  const kept: string[] = [];
  let fence: Fence | undefined;
  let firstLine = "";
  for (const line of lines) {
    const content = fence && contentOf(fence, line);
    if (!fence || content === undefined) {
      fence = fence ? undefined : fenceOpenedBy(line);
      firstLine = "";
    } else {
      firstLine ||= content.trim();
      if (syntaxOfFence(fence, firstLine)) break;
      // A title among tildes looks like a language too, but such a banner is never closed.
      if (fence.language !== "" && fence.marker.startsWith("`")) continue;
    }
    kept.push(line);
  }
  return kept;
}
