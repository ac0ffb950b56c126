import { unique } from "@/lib/model/collections";
import type { DecisionListName } from "@/lib/model/kinds";
import type { StoredRecord } from "@/lib/model/record";
import type { Project } from "./decision-rule";

/** Stands among a dimension's values for the records that give none. */
export const NO_VALUE = "unavailable";

export interface Dimension {
  /** A closed vocabulary, in its own order. Without one, values are listed by name. */
  words?: readonly string[];
  of(record: StoredRecord, project: Project): (string | undefined)[];
}

/** Which records a list of routes, admissions or observations has, and what filters them. */
export interface DecisionList<Name extends string = string> {
  name: DecisionListName;
  includes(record: StoredRecord): boolean;
  dimensions: Record<Name, Dimension>;
}

export function valuesIn({ words, of }: Dimension, record: StoredRecord, project: Project) {
  const values = of(record, project).flatMap((value) => value ?? []);
  const listed = values.filter((value) => words?.includes(value) ?? true);
  return listed.length > 0 ? unique(listed) : [NO_VALUE];
}
