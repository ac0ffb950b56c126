import { fenceOpenedBy, findFencedData } from "./fences";
import { withoutRotation } from "./rotated-names";

export type Syntax = "json" | "json_lines" | "yaml" | "markdown" | "text" | "binary";

export interface Guess {
  syntax: Syntax;
  /** Whether the name promises records. If not, a file that fails to parse is merely not ours. */
  promised: boolean;
}

/** A crash leaves them in a log, and so does emptying it while its writer keeps its place. */
export const LEADING_ZEROS = /^\0+/;
const LEADING_COMMENTS = /^(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)*/;
const JSON_START = /^(?:\[\s*)?\{\s*["}/]|^\[\s*[\]/]/;
const OBJECT_LINE = /^\{\s*"/m;
const ARRAY_LINE = /^\[\s*\{\s*"/m;
const TWO_OBJECT_LINES = /^\{.*\}\s*\n\{/;
/** A block scalar, or a quote that its line leaves open. */
const YAML_TEXT_START = /[:-] +(?:"(?:[^"\\]|\\.)*\\?|'(?:[^']|'')*|[|>][\d+-]{0,2}\s*)$/;
const YAML_START =
  /^(?:[ \t]*(?:#.*)?\r?\n)*(?:---|%YAML|(?: *-\s+(?:&\S+\s+)?)?["']?[\w$.-]+["']?:\s)/;
const MARKDOWN_COMMENT = /^(?:\[\/\/\]:|\{\s*\/\*(?:(?!\*\/)[\s\S])*\*\/\s*\})/;

/** Less what a rotation adds. */
export function extensionOf(path: string): string {
  return /\.(\w+)$/.exec(withoutRotation(path.toLowerCase()))?.[1] ?? "";
}

/** Tells a file's syntax from its first bytes. Its name only settles what they leave open. */
export function guessSyntax(path: string, head: string): Guess {
  const extension = extensionOf(path);
  const namedLines = extension === "jsonl" || extension === "ndjson";
  const namedJson = namedLines || extension === "json" || extension === "jsonc";
  const namedYaml = extension === "yaml" || extension === "yml";
  const namedMarkdown = ["md", "markdown", "mdx"].includes(extension);
  const promised = namedJson || namedYaml || namedMarkdown;

  const start = head.replace(LEADING_ZEROS, "").replace(LEADING_COMMENTS, "");
  const inLines = namedLines || TWO_OBJECT_LINES.test(start);
  const json = inLines ? "json_lines" : "json";

  function syntax(): Syntax {
    if (namedMarkdown && MARKDOWN_COMMENT.test(start)) return "markdown";
    // Front matter can be JSON.
    if (namedMarkdown && !inLines && findFencedData(head.split("\n")).isFound) return "markdown";
    if (JSON_START.test(start) && (!namedYaml || inLines)) return json;
    if (head.includes("\0")) return isLogWithZeros() ? "json_lines" : "binary";
    if (namedMarkdown) return "markdown";
    // As when a record is saved from a chat, fence and all.
    if (/^\s*```/.test(head)) return syntaxOfText(head);
    if (namedYaml) return "yaml";
    if (!namedJson) return syntaxOfText(head);
    const hasJson = OBJECT_LINE.test(head) || ARRAY_LINE.test(head);
    return YAML_START.test(head) && !hasJson ? "yaml" : json;
  }

  /** Its other lines are still good. An archive has such lines too, but only after a zero. */
  function isLogWithZeros(): boolean {
    if (namedLines) return start === "" || OBJECT_LINE.test(head);
    return !promised && OBJECT_LINE.test(head.slice(0, head.indexOf("\0")));
  }
  return { syntax: syntax(), promised };
}

/** A fence alone does not make Markdown: a log's banner can have one, and so can a text in YAML. */
function syntaxOfText(head: string): Syntax {
  const lines = head.split("\n");
  // Whichever comes first decides, so that the guess holds as a log grows.
  if (OBJECT_LINE.test(findFencedData(lines).before.join("\n"))) return "json_lines";

  const fenceAt = lines.findIndex(fenceOpenedBy);
  if (!YAML_START.test(head)) return fenceAt < 0 ? "text" : "markdown";
  return fenceAt < 0 || isInYamlText(lines, fenceAt) ? "yaml" : "markdown";
}

function isInYamlText(lines: string[], at: number): boolean {
  const keyAt = lines.slice(0, at + 1).findLastIndex((line) => /^\S/.test(line));
  const entry = lines.slice(keyAt, at);
  return YAML_START.test(entry.join("\n")) && entry.some((line) => YAML_TEXT_START.test(line));
}
