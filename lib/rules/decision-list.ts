import type { DecisionListName } from "@/lib/model/kinds";
import type { StoredRecord } from "@/lib/model/record";
import type { Project } from "./decision-rule";

export interface Dimension {
  /** A closed vocabulary, in its own order. A record with none of it is under `unavailable`. */
  words?: readonly string[];
  of(record: StoredRecord, project: Project): (string | undefined)[];
}

/** Which records a list of routes, admissions or observations has, and what filters them. */
export interface DecisionList<Name extends string = string> {
  name: DecisionListName;
  includes(record: StoredRecord): boolean;
  dimensions: Record<Name, Dimension>;
}
