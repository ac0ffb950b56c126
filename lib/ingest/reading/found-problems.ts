import { MOST_PROBLEMS } from "@/lib/model/limits";
import type { Problem } from "@/lib/model/problem";
import type { Guess } from "@/lib/read/syntax";

const BINARY: Problem = {
  line: 1,
  code: "binary",
  message: "a binary file, not text; export it again",
};

/** The problems of one reading. In a file that is not ours, a line that fails to parse is no fault. */
export class FoundProblems {
  readonly all: Problem[] = [];
  private readonly ofLimits: Problem[] = [];

  add(problem: Problem): void {
    if (this.all.length <= MOST_PROBLEMS) this.all.push(problem);
    if (isOfLimit(problem) && this.ofLimits.length <= MOST_PROBLEMS) this.ofLimits.push(problem);
  }

  listed({ syntax, promised }: Guess, hasRecords: boolean): Problem[] {
    if (syntax === "binary" && promised) return [BINARY];
    return promised || hasRecords ? this.all : this.ofLimits;
  }

  /** Whether a first record would make more of them faults. */
  hasUnlisted({ promised }: Guess): boolean {
    return !promised && !this.all.every(isOfLimit);
  }
}

function isOfLimit({ code }: Problem): boolean {
  return code.startsWith("limit_");
}
