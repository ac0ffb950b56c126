import { compareText } from "@/lib/model/collections";
import { grouped } from "@/lib/model/printable";
import { MOST_PROBLEMS } from "@/lib/model/limits";
import type { Problem } from "@/lib/model/problem";
import type { Database } from "@/lib/store/database";
import { problemsOf } from "@/lib/store/problems";
import type { IngestSummary } from "./summary";

/** A folder of the wrong logs can have millions, which nobody reads and memory cannot hold. */
export const MOST_TOLD_IN_FULL = 10_000;

export interface FaultyFile {
  id: number;
  /** Its path, as the user named it. */
  shown: string;
  problems: number;
}

/** The problems that an ingest tells of, by file. All of them stay in the database. */
export function problemsToTell(db: Database, files: FaultyFile[]): IngestSummary["problems"] {
  const told: IngestSummary["problems"] = [];
  for (const file of files.toSorted((a, b) => compareText(a.shown, b.shown))) {
    const problems = told.length < MOST_TOLD_IN_FULL ? problemsOf(db, file.id) : inShort(db, file);
    for (const problem of problems) told.push({ file: file.shown, ...problem });
  }
  return told;
}

/** The first problem, and where the others start. */
function inShort(db: Database, { id, problems: count }: FaultyFile): Problem[] {
  const firstTwo = problemsOf(db, id, 2);
  if (count <= 2) return firstTwo;
  const [first, second] = firstTwo as [Problem, Problem];
  const bound = count > MOST_PROBLEMS ? "at least " : "";
  const message = `${bound}${grouped(count - 1)} more problems; ingest this file alone to list them`;
  return [first, { line: second.line, code: "more_problems", message }];
}
