import type { Cell } from "./cell";
import type { Json } from "./json";
import type { Kind } from "./kinds";
import type { Cite } from "./source";
import type { ReferenceStatus } from "./vocabulary";

/** A way in which a record departs from its schema. It is stored all the same. */
export interface Issue {
  type: "schema" | "vocabulary";
  pointer: string;
  /** A clause that starts with the field's name: "mode is absent". */
  message: string;
}

export interface OtherVersions {
  count: number;
  /** At least as many as a finding cites, by file and line. */
  first: Cite[];
}

/** A current record, as the projection and the rules see it. */
export interface StoredRecord {
  row: number;
  kind: Kind;
  /** What references find it by: its id, else its slice, else a digest of its content. */
  name: string;
  id?: string;
  /** The slice that it names itself. */
  slice?: string;
  time?: number;
  file: string;
  /** Orders the records of a file. */
  place: number;
  hash: string;
  /** Tells apart equal records with no id. One that has left its file can share another's place. */
  occurrence: number;
  root: Cell;
  /** What its format worked out while the content was at hand. */
  facts?: Json;
  issues: Issue[];
  /** Pointers to the parts that it bars from exports. */
  noExport: string[];
  /** Other current records with the same id and different content. */
  rivals: OtherVersions;
}

export interface Reference {
  from: StoredRecord;
  cell: Cell;
  /** The field as its kind declares it, such as `selected_agents[].ahc_ref`. */
  field: string;
  status: ReferenceStatus;
  /** The records meant, but for AHGE actions: those are only counted. */
  targets: StoredRecord[];
  actionCount: number;
  runCount: number;
  /** How many references this one stands for. Above 1 only for a long list of action ids. */
  count: number;
}

/** The rest of the project. What is asked here is noted, so a later change derives it again. */
export interface Surroundings {
  /** Current records of a kind by name, in a stable order. */
  find(kind: Kind, name: string): StoredRecord[];
  /** Current records of a kind whose `anchor` field holds this name. */
  findAnchored(kind: Kind, name: string): StoredRecord[];
  /** A record's references, resolved. Blank ones and `unavailable` are left out. */
  referencesOf(record: StoredRecord): Reference[];
}

/** The name under which every `observatory.yaml` of a project is found. */
export const CONFIG_NAME = "observatory";
