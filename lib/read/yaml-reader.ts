import { type Limit, LIMITS } from "@/lib/model/limits";
import { encodingProblemIn } from "./encoding";
import { type LineReader, overLimit, type Sink } from "./sink";
import { parseYaml } from "./yaml-document";

const DOCUMENT_START = /^---(\s|$)/;
const DOCUMENT_END = /^\.\.\.\s*$/;
const PREAMBLE = /^(%|\s*#|\s*$)/;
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
    const text = `${this.lines.join("\n")}\n`;
    const parsed = encodingProblemIn(text, this.firstLine) ?? parseYaml(text, this.firstLine);
    if (Array.isArray(parsed)) parsed.forEach((document) => this.sink.document(document));
    else this.sink.problem(parsed);
  }
}
