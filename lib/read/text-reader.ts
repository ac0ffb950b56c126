import type { Problem } from "@/lib/model/problem";
import type { JsonCuts } from "./json-cuts";
import { JsonReader } from "./json-reader";
import { LineSplitter, type Position } from "./lines";
import { MarkdownReader } from "./markdown-reader";
import type { LineReader, Sink } from "./sink";
import type { Syntax } from "./syntax";
import { YamlReader } from "./yaml-reader";

/** Reads the text of one file, and keeps track of where reading could go on if it grew. */
export class TextReader {
  /** Whether its end is cut off, and was not reported. */
  isAwaited = false;
  /** Whether it has given up on the rest of the file. */
  isStopped = false;
  private readonly reader: LineReader;
  private readonly splitter: LineSplitter;
  private readonly rest: Position;
  private documentsSinceRest = 0;
  private lastLine = 0;
  private isLineFaulty = false;
  private cuts?: JsonCuts;
  private ending = false;

  constructor(
    syntax: Syntax,
    start: Position,
    private readonly sink: Sink,
    /** Whether a cut-off end is still being written, and so is no fault yet. */
    private readonly awaitsEnd: boolean,
  ) {
    this.rest = { ...start };
    this.reader = readerFor(syntax, {
      ...sink,
      document: (document) => {
        this.documentsSinceRest += 1;
        sink.document(document);
      },
      problem: (problem) => this.report(problem),
    });
    this.splitter = new LineSplitter(
      {
        line: this.readLine.bind(this),
        cutIn: this.cutIn.bind(this),
        refused: this.refuseLine.bind(this),
      },
      start,
    );
  }

  get line(): number {
    return this.splitter.number;
  }

  push(chunk: Buffer): void {
    if (!this.isStopped) this.splitter.push(chunk);
  }

  /** Finishes, and gives the point from which a longer file can be read, if there is one. */
  end(): Position | undefined {
    this.ending = true;
    this.splitter.end();
    if (!this.isStopped) this.reader.end();
    const canResume = this.reader instanceof JsonReader && this.documentsSinceRest === 0;
    return canResume && !this.isStopped ? this.rest : undefined;
  }

  private cutIn(part: Buffer, startsLine: boolean): number | undefined {
    if (startsLine && this.reader instanceof JsonReader) this.cuts = this.reader.cuts();
    return this.cuts?.lastIn(part);
  }

  private readLine(text: string, number: number, endOffset?: number): void {
    const { reader } = this;
    if (this.isStopped) return;
    if (!(reader instanceof JsonReader)) return reader.line(text, number);
    if (number === this.lastLine) {
      reader.moreOfLine(text, number);
    } else {
      this.lastLine = number;
      this.isLineFaulty = false;
      reader.line(text, number);
    }

    if (endOffset === undefined || !reader.atRest || (this.ending && this.isLineFaulty)) return;
    this.rest.offset = endOffset;
    this.rest.line = this.ending ? number : number + 1;
    this.documentsSinceRest = 0;
  }

  /** Between JSON documents a lost line costs only itself. Elsewhere it would be misread. */
  private refuseLine(problem: Problem): void {
    if (this.isStopped) return;
    this.report(problem);
    const { reader } = this;
    if (reader instanceof JsonReader) reader.loseRestOf(problem.line);
    this.isStopped = !(reader instanceof JsonReader && reader.atRest);
  }

  private report(problem: Problem): void {
    this.isLineFaulty = true;
    const isCutOff = this.ending && this.reader instanceof JsonReader;
    if (isCutOff && this.awaitsEnd && problem.code.startsWith("invalid")) this.isAwaited = true;
    else this.sink.problem(problem);
  }
}

function readerFor(syntax: Syntax, sink: Sink): LineReader {
  if (syntax === "yaml") return new YamlReader(sink);
  if (syntax === "markdown") return new MarkdownReader(sink);
  return new JsonReader(sink, syntax === "json_lines");
}
