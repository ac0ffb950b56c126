import { LIMITS } from "@/lib/model/limits";
import type { Problem } from "@/lib/model/problem";
import { encodingProblemIn, mayHideQuote } from "./encoding";
import { Brackets, type Fault, Tokens } from "./json-brackets";
import { JsonCuts } from "./json-cuts";
import { invalidJson, JsonDocument, parseJson } from "./json-document";
import { textAfterTear } from "./json-tears";
import { nestsTooDeep } from "./measure";
import { type LineReader, overLimit, type Sink } from "./sink";
import { LEADING_ZEROS } from "./syntax";

/** A longer line has its values counted before it is parsed. */
const SAFE_TO_PARSE = 1024 * 1024;
/** From here on, a document can take tens of megabytes. */
const MANY_VALUES = 200_000;

const BRACE_BEFORE_MORE = /^\}[\s,]*(?=[{\]])/;
const PLAIN_VALUE = /^("|(true|false|null|-?\d+(\.\d+)?([eE][+-]?\d+)?)$)/;

interface OpenArray {
  line: number;
  nextIndex: number;
}

interface OpenDocument {
  line: number;
  indent: number;
  parts: string[];
  size: number;
  brackets: Brackets;
}

/**
 * Reads JSON in any framing: one value, JSON Lines, concatenated or indented objects, or an array,
 * whose items are given one by one. A broken document costs only itself.
 */
export class JsonReader implements LineReader {
  private readonly tokens = new Tokens();
  private open?: OpenDocument;
  private array?: OpenArray;
  /** After a fault in an indented document, its remaining lines are passed over. */
  private brokenIndent?: number;
  /** Of the last line, which may go on. Nothing if the rest of it is passed over. */
  private indent?: number;

  constructor(
    private readonly sink: Sink,
    private readonly inJsonLines: boolean,
  ) {}

  /** Whether a new reader could take over from here. */
  get atRest(): boolean {
    return !this.open && !this.array && !this.tokens.inComment && this.brokenIndent === undefined;
  }

  /** For the next line, if it can be given in pieces. */
  cuts(): JsonCuts | undefined {
    return this.open || this.tokens.inComment ? undefined : new JsonCuts(this.array !== undefined);
  }

  line(text: string, number: number): void {
    this.indent = undefined;
    if (this.brokenIndent !== undefined && continuesDocument(text, this.brokenIndent)) {
      return this.passBroken(text, number, this.brokenIndent);
    }
    this.brokenIndent = undefined;
    if (text[0] === "\0" && this.atRest) {
      this.sink.problem(invalidJson(number, "the line starts with zero bytes"));
      return this.line(text.replace(LEADING_ZEROS, ""), number);
    }
    if (this.atRest && this.readWholeLine(text, number)) this.indent = 0;
    else this.scan(text, number);
  }

  moreOfLine(text: string, number: number): void {
    if (this.indent !== undefined) this.scan(text, number, this.indent);
  }

  /** An array that was opened on a line goes with the rest of that line. */
  loseRestOf(line: number): void {
    if (this.array?.line === line) this.array = undefined;
  }

  end(): void {
    while (this.open) this.abandon(this.open, { cause: "it is cut short" }, this.open.line);
    if (this.tokens.inComment) {
      const cause = "a comment is not closed, so nothing after it is read";
      this.sink.problem(invalidJson(this.tokens.commentLine, cause));
    }
    if (this.array) this.sink.problem(invalidJson(this.array.line, "the array is not closed"));
  }

  /** Where records are joined as `}{` or `}, {`, the next starts on the line that ends this one. */
  private passBroken(text: string, number: number, indent: number): void {
    const [end] = BRACE_BEFORE_MORE.exec(text.slice(indent)) ?? [];
    if (end === undefined) return;
    this.brokenIndent = undefined;
    this.scan(text.slice(indent + end.length), number, indent);
  }

  private readWholeLine(text: string, number: number): boolean {
    if (text[0] !== "{" || text.at(-1) !== "}" || text.length > SAFE_TO_PARSE) return false;
    if (encodingProblemIn(text, number)) return false;
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch {
      return false;
    }
    if (text.length > 2 * LIMITS.nesting.most && nestsTooDeep(value)) return false;
    this.sink.document(new JsonDocument(value, text, number, "", this.inJsonLines));
    return true;
  }

  private scan(text: string, number: number, indent?: number): void {
    const { tokens } = this;
    let from = 0;
    this.indent = undefined;
    tokens.load(text, number);
    for (let token = tokens.next(); token !== undefined; token = tokens.next()) {
      if (!this.open) {
        if (this.passBetweenDocuments(token, number)) continue;
        if (token !== "{" && token !== "[") {
          return this.sink.problem(invalidJson(number, "an object was expected"));
        }
        from = tokens.start;
        indent ??= text.search(/\S/);
        this.open = { line: number, indent, parts: [], size: 0, brackets: new Brackets() };
      }
      const fault = this.open.brackets.step(token);
      if (fault) {
        this.open.parts.push(text.slice(from));
        return this.abandon(this.open, fault, number);
      }
      if (this.open.brackets.closed) this.close(this.open, text.slice(from, tokens.end));
    }
    // A long line must not stay in memory until the next one is scanned.
    tokens.load("");
    this.indent = indent;
    if (this.open) this.hold(this.open, text.slice(from));
  }

  private passBetweenDocuments(token: string, line: number): boolean {
    if (token === ",") return true;
    if (!this.array) {
      if (token === "[") this.array = { line, nextIndex: 0 };
      return token === "[";
    }
    if (token === "{" || token === "[" || token === "}" || token === "unclosed") return false;
    if (token === "]") this.array = undefined;
    // An item that is a plain value is no document, but it has an index.
    else if (PLAIN_VALUE.test(this.tokens.written)) this.array.nextIndex += 1;
    else return this.passWord(this.array, line);
    return true;
  }

  private passWord(array: OpenArray, line: number): boolean {
    // In a log, `[INFO]` and `[build src/*.ts]` are labels, and open nothing.
    if (this.inJsonLines && array.line === line) {
      this.array = undefined;
      return this.tokens.passLabel();
    }
    if (this.tokens.startsLine) this.sink.problem(invalidJson(line, "an object was expected"));
    // `NaN,` stands for an item, and the marker of a conflict does not.
    if (this.tokens.isBeforeComma) array.nextIndex += 1;
    return true;
  }

  private hold(open: OpenDocument, part: string): void {
    open.parts.push(part);
    open.size += part.length + 1;
    if (open.size <= LIMITS.json_document_size.most) return;
    open.parts.length = 1;
    this.abandon(open, { limit: "json_document_size" }, open.line);
  }

  private close(open: OpenDocument, lastPart: string): void {
    this.open = undefined;
    const isMultiLine = open.parts.push(lastPart) > 1;
    const text = open.parts.splice(0).join("\n");
    const pointer = this.array ? `/${this.array.nextIndex++}` : "";
    if (open.brackets.values >= MANY_VALUES) this.sink.beforeDense?.();
    const parsed = parseJson(text, open.line);
    if ("problem" in parsed) return this.sink.problem(parsed.problem);
    this.sink.document(
      new JsonDocument(parsed.value, text, open.line, pointer, this.inJsonLines, isMultiLine),
    );
  }

  /** Reports a document, then reads its later lines again: they may be documents of their own. */
  private abandon(open: OpenDocument, fault: Fault, faultLine: number): void {
    const [first = "", ...later] = open.parts;
    const next = later.find((part) => part.trim() !== "");
    const isIndented =
      next === undefined ? first.trim().length === 1 : continuesDocument(next, open.indent);
    const line = isIndented && "cause" in fault ? faultLine : open.line;
    const faulty = open.parts[line - open.line] ?? "";
    this.sink.problem(problemOf(fault, faulty, line));

    this.open = undefined;
    this.tokens.inComment = false;
    if (!isIndented) this.loseRestOf(open.line);
    if (this.array) this.array.nextIndex += 1;
    if (isIndented || !this.inJsonLines) this.brokenIndent = open.indent;
    const afterTear = !this.array && first.length <= SAFE_TO_PARSE && textAfterTear(first);
    if (afterTear) this.readWholeLine(afterTear, open.line);
    later.forEach((part, index) => this.line(part, open.line + 1 + index));
  }
}

function problemOf(fault: Fault, text: string, line: number): Problem {
  if ("limit" in fault) return overLimit(fault.limit, line);
  return (mayHideQuote(text) && encodingProblemIn(text, line)) || invalidJson(line, fault.cause);
}

function continuesDocument(text: string, documentIndent: number): boolean {
  const indent = text.search(/\S/);
  if (indent < 0 || indent > documentIndent) return true;
  return indent === documentIndent && '"}'.includes(text.charAt(indent));
}
