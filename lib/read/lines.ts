import { isAscii } from "node:buffer";
import type { Problem } from "@/lib/model/problem";
import { decodeLine } from "./encoding";
import { HeldLine } from "./held-line";
import { overLimit } from "./sink";

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
/** V8 asks the system for fresh memory for each text of twice this size. */
const BYTES_PER_DECODING = 64 * 1024;

export interface Position {
  offset: number;
  line: number;
}

export interface LineSink {
  /** `endOffset` is where the next line starts. Without it, more of this line is to come. */
  line(text: string, number: number, endOffset?: number): void;
  /** Sees each part of a line whose end has not come, and may ask for the line up to a place in it. */
  cutIn(part: Buffer, startsLine: boolean): number | undefined;
  /** A line that is too long. */
  refused(problem: Problem): void;
}

/** Cuts a stream of UTF-8 into lines, holding no more than one line at a time. */
export class LineSplitter {
  private readonly held = new HeldLine();
  private offset: number;
  private refusedLine?: number;
  number: number;

  constructor(
    private readonly sink: LineSink,
    start: Position,
  ) {
    this.offset = start.offset;
    this.number = start.line;
  }

  push(chunk: Buffer): void {
    const from = this.held.size > 0 ? chunk.indexOf(LINE_FEED) + 1 : 0;
    if (from > 0) {
      this.held.add(chunk.subarray(0, from - 1));
      this.releaseHeld(this.offset + from);
    }
    const to = chunk.lastIndexOf(LINE_FEED) + 1;
    for (let at = from; at < to;) {
      const end = chunk.indexOf(LINE_FEED, Math.min(at + BYTES_PER_DECODING, to - 1)) + 1;
      this.releaseLines(chunk.subarray(at, end), this.offset + at);
      at = end;
    }
    if (to < chunk.length) this.hold(chunk.subarray(to));
    this.offset += chunk.length;
  }

  /** Gives the last line, if it has no line feed. */
  end(): void {
    if (this.held.size > 0) this.releaseHeld(this.offset);
  }

  /** ASCII is decoded all at once, since for a short line the call costs more than the bytes. */
  private releaseLines(bytes: Buffer, offset: number): void {
    const ascii = isAscii(bytes) ? bytes.toString("latin1") : undefined;
    for (let from = 0; from < bytes.length;) {
      const to = ascii ? ascii.indexOf("\n", from) : bytes.indexOf(LINE_FEED, from);
      const end = endOfText(bytes, from, to);
      this.release(
        ascii ? ascii.slice(from, end) : decodeLine(bytes.subarray(from, end)),
        offset + to + 1,
      );
      from = to + 1;
    }
  }

  private hold(part: Buffer): void {
    const cut = this.sink.cutIn(part, this.held.size === 0);
    if (cut !== undefined) {
      this.held.add(part.subarray(0, cut));
      this.releaseHeld();
    }
    this.held.add(part.subarray(cut));
  }

  private releaseHeld(endOffset?: number): void {
    const { isTooLong } = this.held;
    const text = this.held.take((bytes) =>
      decodeLine(bytes.subarray(0, endOfText(bytes, 0, bytes.length))),
    );
    if (isTooLong) this.refuse(overLimit("line_length", this.number));
    this.release(text, endOffset);
  }

  private release(text: string, endOffset?: number): void {
    if (this.number !== this.refusedLine) this.sink.line(text, this.number, endOffset);
    if (endOffset !== undefined) this.number += 1;
  }

  /** The rest of the line is refused with it. */
  private refuse(problem: Problem): void {
    if (problem.line !== this.refusedLine) this.sink.refused(problem);
    this.refusedLine = problem.line;
  }
}

function endOfText(bytes: Buffer, from: number, to: number): number {
  return to > from && bytes[to - 1] === CARRIAGE_RETURN ? to - 1 : to;
}
