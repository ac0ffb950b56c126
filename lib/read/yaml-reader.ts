import type { Document } from "@/lib/model/document";
import { type Limit, LIMITS } from "@/lib/model/limits";
import type { Problem } from "@/lib/model/problem";
import { encodingProblemIn } from "./encoding";
import { type LineReader, overLimit, type Sink } from "./sink";
import { parseYaml } from "./yaml-document";

const DOCUMENT_START = /^---(\s|$)/;
const DOCUMENT_END = /^\.\.\.(\s+#|\s*$)/;
const PREAMBLE = /^(%|\s*#|\s*$)/;
const ITEM_START = /^ *-(?=\s|$)/;
const ANCHOR = /[:-] +&\S/;
const MAY_START_VALUE = /[,[{]|[-?:] /g;
/** From here on, a document takes tens of megabytes. */
const MANY_VALUES = 30_000;

/** Parses a YAML stream one document at a time, so that a broken one costs only itself. */
export class YamlReader implements LineReader {
  private lines: string[] = [];
  private firstLine = 1;
  private hasContent = false;
  private size = 0;
  private values = 0;
  private passed?: Limit;

  constructor(private readonly sink: Sink) {}

  line(text: string, number: number): void {
    if (DOCUMENT_END.test(text)) return this.end();
    if (this.hasContent && DOCUMENT_START.test(text)) this.end();
    if (this.passed) return;

    if (this.lines.push(text) === 1) this.firstLine = number;
    this.hasContent ||= !PREAMBLE.test(text);
    this.size += text.length + 1;
    if (this.size > LIMITS.yaml_document_size.most) this.passed = "yaml_document_size";
    else this.countValues(text);
  }

  end(): void {
    if (this.passed) this.sink.problem(overLimit(this.passed, this.firstLine));
    else if (this.hasContent) this.parse();
    this.lines = [];
    this.hasContent = false;
    this.size = 0;
    this.values = 0;
    this.passed = undefined;
  }

  /** An upper bound, taken before parsing: the parser needs about a kilobyte for each value. */
  private countValues(text: string): void {
    this.values += Math.max(text.match(MAY_START_VALUE)?.length ?? 0, 1);
    if (this.values > LIMITS.yaml_values.most) this.passed = "yaml_values";
  }

  private parse(): void {
    if (this.values >= MANY_VALUES) this.sink.beforeDense?.();
    const whole = parseLines(this.lines, this.firstLine);
    const isBroken = !Array.isArray(whole) && whole.code.startsWith("invalid");
    const starts = isBroken ? itemStartsIn(this.lines) : [];
    if (starts.length < 2) return this.give(whole);
    starts.forEach((start, index) => {
      const item = this.lines.slice(start, starts[index + 1]);
      this.give(parseLines(item, this.firstLine + start, index));
    });
  }

  private give(parsed: Document[] | Problem): void {
    if (Array.isArray(parsed)) parsed.forEach((document) => this.sink.document(document));
    else this.sink.problem(parsed);
  }
}

function parseLines(lines: string[], firstLine: number, firstIndex?: number) {
  const text = `${lines.join("\n")}\n`;
  return encodingProblemIn(text, firstLine) ?? parseYaml(text, firstLine, firstIndex);
}

/** Of a top-level list whose items can be parsed apart, as they cannot if they share anchors. */
function itemStartsIn(lines: string[]): number[] {
  const first = lines.find((line) => !PREAMBLE.test(line) && !DOCUMENT_START.test(line));
  const dash = ITEM_START.exec(first ?? "")?.[0];
  if (dash === undefined || lines.some((line) => ANCHOR.test(line))) return [];
  const starts = lines.flatMap((line, at) => (ITEM_START.exec(line)?.[0] === dash ? [at] : []));
  // The first takes what comes before it, so that a fault there is not lost.
  return starts.with(0, 0);
}
