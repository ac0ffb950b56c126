import { parse, type ParseError, printParseErrorCode, visit } from "jsonc-parser";
import type { Document, LineTree } from "@/lib/model/document";
import { childPointer } from "@/lib/model/json";
import type { Problem } from "@/lib/model/problem";
import { detached } from "./detached";
import { encodingProblemIn } from "./encoding";
import { lineTreeOf } from "./json-line-tree";

const LENIENT = { allowTrailingComma: true };

/** Positions and spellings are worked out only when asked for: most documents need neither. */
export class JsonDocument implements Document {
  private spellings?: Map<string, string>;
  private tree?: LineTree;

  constructor(
    readonly value: unknown,
    private readonly text: string,
    readonly line: number,
    readonly pointer: string,
    readonly inJsonLines: boolean,
    private readonly isMultiLine = false,
  ) {}

  lines(): LineTree | undefined {
    if (this.isMultiLine) this.tree ??= lineTreeOf(this.text);
    return this.tree;
  }

  writtenAs(pointer: string): string | undefined {
    this.spellings ??= numberSpellingsOf(this.text);
    return detached(this.spellings.get(pointer));
  }
}

/** Parses JSON that may have comments and trailing commas. */
export function parseJson(text: string, line: number): { value: unknown } | { problem: Problem } {
  const problem = encodingProblemIn(text, line);
  if (problem) return { problem };
  try {
    return { value: JSON.parse(text) };
  } catch {
    // The engine's own message quotes the text, which may be content.
    const errors: ParseError[] = [];
    const value: unknown = parse(text, errors, LENIENT);
    const [error] = errors;
    if (!error) return { value: detached(value) };
    const cause = printParseErrorCode(error.error).replace(/(?<=.)[A-Z]/g, " $&");
    const linesBefore = text.slice(0, error.offset).split("\n").length - 1;
    return { problem: invalidJson(line + linesBefore, cause.toLowerCase()) };
  }
}

export function invalidJson(line: number, cause: string): Problem {
  return { line, code: "invalid_json", message: `invalid JSON (${cause}); correct or remove it` };
}

function numberSpellingsOf(text: string): Map<string, string> {
  const spellings = new Map<string, string>();
  visit(
    text,
    {
      onLiteralValue(value, offset, length, _line, _column, path) {
        if (typeof value !== "number") return;
        spellings.set(path().reduce<string>(childPointer, ""), text.slice(offset, offset + length));
      },
    },
    LENIENT,
  );
  return spellings;
}
