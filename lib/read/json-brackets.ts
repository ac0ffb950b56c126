import { type Limit, LIMITS } from "@/lib/model/limits";

export type Fault = { cause: string } | { limit: Limit };

const PUNCTUATION = "{}[],:";
const REST_OF_WORD = /[^\s{}[\]",:/]*/y;
const REST_OF_LABEL = /[^\]]*\]\s*(?=[{[])/y;
const SPACE = /\s*/y;

/** Steps through JSON a line at a time, passing over comments and the insides of strings. */
export class Tokens {
  inComment = false;
  /** The line on which the last block comment began. */
  commentLine = 0;
  start = 0;
  end = 0;
  private text = "";
  private line = 0;

  load(text: string, line = 0): void {
    this.line = line;
    this.text = text;
    this.end = 0;
  }

  /** The last token, whole. */
  get written(): string {
    return this.text.slice(this.start, this.end);
  }

  get startsLine(): boolean {
    return this.text.search(/\S/) === this.start;
  }

  get isBeforeComma(): boolean {
    return this.text[this.end] === ",";
  }

  /** The first character of the next token, `unclosed` for a string with no end, or nothing. */
  next(): string | undefined {
    const { text } = this;
    for (;;) {
      if (this.inComment && !this.leaveComment()) return undefined;
      this.passSpace();
      this.start = this.end;
      if (this.end >= text.length) return undefined;
      const first = text[this.end++]!;
      if (PUNCTUATION.includes(first)) return first;
      if (first === '"') return this.leaveString() ? first : "unclosed";
      if (first !== "/") {
        this.pass(REST_OF_WORD);
        return first;
      }
      if (text[this.end] !== "*") return text[this.end] === "/" ? undefined : first;
      this.end += 1;
      this.inComment = true;
      this.commentLine = this.line;
    }
  }

  /** Goes past the next `]`, and says so, if a bracket opens right after it. */
  passLabel(): boolean {
    const from = this.end;
    this.pass(REST_OF_LABEL);
    return this.end > from;
  }

  /** An indent is passed faster by a loop than by a pattern. */
  private passSpace(): void {
    const { text } = this;
    while (this.end < text.length && text[this.end] === " ") this.end += 1;
    if (this.end < text.length && !isVisibleAscii(text.charCodeAt(this.end))) this.pass(SPACE);
  }

  private pass(pattern: RegExp): void {
    pattern.lastIndex = this.end;
    if (pattern.test(this.text)) this.end = pattern.lastIndex;
  }

  private leaveComment(): boolean {
    const close = this.text.indexOf("*/", this.end);
    if (close < 0) return false;
    this.inComment = false;
    this.end = close + 2;
    return true;
  }

  private leaveString(): boolean {
    for (let at = this.text.indexOf('"', this.end); at >= 0; at = this.text.indexOf('"', at + 1)) {
      let backslashes = 0;
      while (this.text[at - backslashes - 1] === "\\") backslashes += 1;
      if (backslashes % 2 === 1) continue;
      this.end = at + 1;
      return true;
    }
    this.end = this.text.length;
    return false;
  }
}

function isVisibleAscii(code: number): boolean {
  return code > 0x20 && code < 0x7f;
}

/** Follows one document's brackets, to find its end and to notice early that it has none. */
export class Brackets {
  values = 0;
  private readonly open: string[] = [];
  private previous = ":";

  get closed(): boolean {
    return this.open.length === 0;
  }

  step(token: string): Fault | undefined {
    const previous = this.previous;
    this.previous = token;
    if (token === "unclosed") return { cause: "a string is not closed" };
    if (token === "}" || token === "]") {
      const matches = this.open.pop() === (token === "}" ? "{" : "[");
      return matches ? undefined : { cause: "brackets do not match" };
    }
    if (token === "{" || token === "[") {
      const startsItem = this.open.at(-1) === "[" && (previous === "[" || previous === ",");
      if (previous !== ":" && !startsItem) return { cause: "a comma or a bracket is missing" };
      if (this.open.push(token) > LIMITS.nesting.most) return { limit: "nesting" };
    } else if (token !== ",") {
      return undefined;
    }
    this.values += 1;
    return this.values > LIMITS.json_values.most ? { limit: "json_values" } : undefined;
  }
}
