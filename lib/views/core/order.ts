import { compareNames } from "@/lib/model/collections";
import { DEFAULT_PROJECT } from "@/lib/model/project";
import { ACTION_KINDS, EVIDENCE_KINDS, PATTERNS, RESULTS } from "@/lib/model/vocabulary";
import { VEHICLES, VERDICTS } from "@/lib/model/vocabulary";

const VOCABULARIES: Record<string, readonly string[]> = {
  vehicle: VEHICLES,
  pattern: PATTERNS,
  verdict: VERDICTS,
  kind: ACTION_KINDS,
  result: RESULTS,
  missing: ["any", ...EVIDENCE_KINDS],
};

export const NOT_NAMES = ["conflicted", "unavailable"];

/** Vocabulary order, then name order, then the words for having no one value. Never by count. */
export function inOrder<Item extends { name: string }>(
  dimension: string,
  items: Item[],
  vocabulary = VOCABULARIES[dimension] ?? [],
): Item[] {
  const placeOf = ({ name }: Item) =>
    vocabulary.includes(name)
      ? vocabulary.indexOf(name)
      : vocabulary.length + 1 + NOT_NAMES.indexOf(name);
  return items.toSorted((a, b) => placeOf(a) - placeOf(b) || compareNames(a.name, b.name));
}

/** SQL that orders by a project's name, the default one first, for an id that several share. */
export function byProject(column: string): string {
  return `${column} <> '${DEFAULT_PROJECT}', ${column}`;
}
