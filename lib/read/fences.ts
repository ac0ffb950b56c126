const OPENING = /^([\s>]*(?:[-*+] +|\d+[.)] +)?)(`{3,}(?![^`]*`)|~{3,})\s*\{?\.?([\w+-]*)/;

/** In YAML, a marker this much deeper than the opening one is part of a block of text. */
const CODE_INDENT = 4;

export interface Fence {
  indent: number;
  /** Whether its lines are quoted. Under a quoted opening, the first of them decides. */
  isQuoted?: boolean;
  marker: string;
  language: string;
}

export function fenceOpenedBy(line: string): Fence | undefined {
  const [, indent = "", marker, language = ""] = OPENING.exec(line) ?? [];
  if (!marker) return undefined;
  const isQuoted = indent.includes(">") ? undefined : false;
  return { indent: indent.length, isQuoted, marker, language: language.toLowerCase() };
}

/** A line within a fence, less its margin. Undefined where the fence, or its quote, has ended. */
export function contentOf(fence: Fence, line: string): string | undefined {
  const isQuoted = /^\s*>/.test(line);
  fence.isQuoted ??= isQuoted;
  if (fence.isQuoted && !isQuoted) return undefined;

  const margin = line.search(/[^\s>]|$/);
  const text = line.slice(margin);
  const isMarker = text.startsWith(fence.marker) && /^(`+|~+)\s*$/.test(text);
  const isYamlText = margin >= fence.indent + CODE_INDENT && syntaxOfFence(fence, "") === "yaml";
  return isMarker && !isYamlText ? undefined : line.slice(Math.min(margin, fence.indent));
}

/** As its language says or, if it names none, as a bracket at its start does. */
export function syntaxOfFence({ language }: Fence, firstLine: string) {
  if (/^(jsonl|ndjson|jsonlines)$/.test(language)) return "json_lines";
  if (/^json[c5]?$/.test(language)) return "json";
  if (/^ya?ml$/.test(language)) return "yaml";
  return language === "" && /^\s*[{[]/.test(firstLine) ? "json" : undefined;
}

export function opensData(line: string): boolean {
  const fence = fenceOpenedBy(line);
  return fence !== undefined && syntaxOfFence(fence, "") !== undefined;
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
