import type { Source } from "./file-state";

export type SourceRow = Source & { moreProblems: number };

/** A row shows one problem, so the browser is not sent the thousand that a file can have. */
export function sourceRowOf(source: Source): SourceRow {
  const [first, ...more] = source.problems;
  return { ...source, problems: first ? [first] : [], moreProblems: more.length };
}
