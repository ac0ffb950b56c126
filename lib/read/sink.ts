import type { Document } from "@/lib/model/document";
import { type Limit, limitMessage } from "@/lib/model/limits";
import type { Problem } from "@/lib/model/problem";

export interface Sink {
  document: (document: Document) => void;
  problem: (problem: Problem) => void;
  /** Is told when the next document will take far more memory than the size of its text suggests. */
  beforeDense?: () => void;
}

/** Turns the lines of one syntax into documents. */
export interface LineReader {
  line(text: string, number: number): void;
  end(): void;
}

export function overLimit(limit: Limit, line: number): Problem {
  return { line, code: `limit_${limit}`, message: `${limitMessage(limit)}; split it up` };
}

/** Ends the reading of a file. What came before it is kept. */
export class Unreadable extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}
