import { MOST_PROBLEMS, type Problem } from "@/lib/model/problem";
import type { Guess } from "@/lib/read/syntax";

const BINARY: Problem = {
  line: 1,
  code: "binary",
  message: "a binary file, not text; export it again",
};

/** The problems of one reading. In a file that is not ours, a line that fails to parse is no fault. */
export class FoundProblems {
  private readonly found: Problem[];

  /** An unfinished last line is read again, so what was held back of it is dropped. */
  constructor(heldBack: Problem[] = [], fromLine = 1) {
    this.found = heldBack.filter(({ line }) => line < fromLine);
  }

  add(problem: Problem): void {
    if (this.found.length <= MOST_PROBLEMS) this.found.push(problem);
  }

  /** Those that are held back are listed if the file grows, and gains a record. */
  divide({ syntax, promised }: Guess, hasRecords: boolean) {
    if (syntax === "binary" && promised) return { listed: [BINARY], heldBack: [] };
    const isListed = ({ code }: Problem) => promised || hasRecords || code.startsWith("limit_");
    return {
      listed: this.found.filter(isListed),
      heldBack: this.found.filter((problem) => !isListed(problem)),
    };
  }
}
