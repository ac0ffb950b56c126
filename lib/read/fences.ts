const OPENING = /^([\s>]*(?:[-*+] +|\d+[.)] +)?)(`{3,}(?![^`]*`)|~{3,})\s*\{?\.?([\w+-]*)/;

/** In YAML, a marker this much deeper than the opening one is part of a block of text. */
const CODE_INDENT = 4;
const TEXT_BLOCK_START = /[:-] +([&!]\S+ +)*([|>][\d+-]{0,2}\s*(#.*)?|"[^"]*|'[^']*)$/;

export interface Fence {
  indent: number;
  /** Whether its lines are quoted. Under a quoted opening, the first of them decides. */
  isQuoted?: boolean;
  marker: string;
  language: string;
  /** Whether a line has started a text of several lines, as in YAML. */
  hasTextBlock?: boolean;
}

export function fenceOpenedBy(line: string): Fence | undefined {
  const [, indent = "", marker, language = ""] = OPENING.exec(line) ?? [];
  if (!marker) return undefined;
  const isQuoted = indent.includes(">") ? undefined : false;
  return { indent: indent.length, isQuoted, marker, language: language.toLowerCase() };
}

function namesData(fence: Fence): boolean {
  return syntaxOfFence(fence, "") !== undefined;
}

/** Only where it names JSON or YAML as its language. */
export function dataFenceOpenedBy(line: string): Fence | undefined {
  const fence = fenceOpenedBy(line);
  return fence && namesData(fence) ? fence : undefined;
}

/** The line that ends a quote, or a fence that was left open, may open the next fence. */
export function fenceAfter(lastLine: string): Fence | undefined {
  const fence = fenceOpenedBy(lastLine);
  return fence?.language ? fence : undefined;
}

/** A line within a fence, less its margin. Undefined where the fence, or its quote, has ended. */
export function contentOf(fence: Fence, line: string): string | undefined {
  const isQuoted = /^\s*>/.test(line);
  fence.isQuoted ??= isQuoted;
  if (fence.isQuoted && !isQuoted) return undefined;

  const margin = line.search(/[^\s>]|$/);
  const text = line.slice(margin);
  if (wasLeftOpen(fence, text, margin)) return undefined;
  const isMarker = text.startsWith(fence.marker) && /^(`+|~+)\s*$/.test(text);
  fence.hasTextBlock ||= /^(ya?ml)?$/.test(fence.language) && TEXT_BLOCK_START.test(text);
  const isYamlText = fence.hasTextBlock && margin >= fence.indent + CODE_INDENT;
  return isMarker && !isYamlText ? undefined : line.slice(Math.min(margin, fence.indent));
}

/** As the opening of the next fence shows, but not in other code: a prompt there can quote one. */
function wasLeftOpen(fence: Fence, text: string, margin: number): boolean {
  if (fence.language !== "" && !namesData(fence)) return false;
  return margin <= fence.indent && dataFenceOpenedBy(text)?.marker === fence.marker;
}

/** As its language says or, if it names none, as a bracket at its start does. */
export function syntaxOfFence({ language }: Fence, firstLine: string) {
  if (/^(jsonl|ndjson|jsonlines)$/.test(language)) return "json_lines";
  if (/^json[c5]?$/.test(language)) return "json";
  if (/^ya?ml$/.test(language)) return "yaml";
  return language === "" && /^\s*[{[]/.test(firstLine) ? "json" : undefined;
}

/** Looks for a fence of JSON or YAML. `before` leaves out what is fenced as other code. */
export function findFencedData(lines: string[]): { isFound: boolean; before: string[] } {
  const before: string[] = [];
  let fence: Fence | undefined;
  let firstLine = "";
  for (const line of lines) {
    const content = fence && contentOf(fence, line);
    if (!fence || content === undefined) {
      fence = fence ? fenceAfter(line) : fenceOpenedBy(line);
      firstLine = "";
    } else {
      firstLine ||= content.trim();
      if (syntaxOfFence(fence, firstLine)) return { isFound: true, before };
      // A title among tildes looks like a language too, but such a banner is never closed.
      if (fence.language !== "" && fence.marker.startsWith("`")) continue;
    }
    before.push(line);
  }
  return { isFound: false, before };
}
