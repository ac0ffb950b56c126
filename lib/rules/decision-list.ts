import type { DecisionListName } from "@/lib/model/kinds";
import type { StoredRecord } from "@/lib/model/record";
import type { Project } from "./decision-rule";

export interface Dimension {
  /** A closed vocabulary, in its own order. A record with none of it is under `unavailable`. */
  words?: readonly string[];
  of(record: StoredRecord, project: Project): (string | undefined)[];
}

/** Which records a list such as that of routes has, and what filters them. */
export interface DecisionList<Name extends string = string> {
  name: DecisionListName;
  includes(record: StoredRecord): boolean;
  /** For a list of something that one record can hold several of, or none. */
  countIn?(record: StoredRecord): number;
  dimensions: Record<Name, Dimension>;
}
