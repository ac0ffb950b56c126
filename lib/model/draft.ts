import type { ActionFacts } from "./action";
import type { Document } from "./document";
import type { Json, JsonObject } from "./json";
import type { Kind } from "./kinds";
import type { Issue } from "./record";

/**
 * - `id`, `slice`: the name is the record's own id, or stands in for one. New content under the
 *   same name is an edit or a duplicate.
 * - `occurrence`: its content and how often that came before in the file.
 * - `content`: its content alone, so repeats are one record.
 */
export type Identity =
  | { by: "id" | "slice"; name: string; version?: string }
  | { by: "occurrence" | "content"; name?: string };

/** The part that many records share, stored once. Reuse the object: it is interned by identity. */
export interface Shape {
  body: JsonObject;
  action?: ActionFacts;
}

/** Stands in a shape for a field that is the record's name or time, which it need not hold twice. */
export type InColumn = { column: "name" | "time" };

/** A record that a format has recognised and stripped of content, ready to store. */
export interface Draft {
  kind: Kind;
  /** Where it stands in its document. */
  pointer: string;
  identity: Identity;
  /** Kept fields, in an order that does not depend on the source's. Laid over `shape.body`. */
  body: JsonObject;
  shape?: Shape;
  time?: number;
  slice?: string;
  /** The id of the record that it is about. */
  anchor?: string;
  /** For a log line: the conversation or trace whose lines are merged together. */
  thread?: string;
  /** Threads that share a tie are merged as one: a parent's id, a response that a fork copies. */
  ties?: string[];
  facts?: Json;
  issues?: Issue[];
  /** Values as written, by pointer, where `body` holds another spelling. */
  spelling?: Record<string, Json>;
  /** Pointers to the parts that the record bars from exports. */
  noExport?: string[];
  /** What was left out. It is hashed, so that an edit to it counts as one, and then dropped. */
  withheld?: string;
}

export interface Format {
  id: string;
  /** Starts on a file, or goes on from what `save` gave when the file was shorter. */
  open(file: FileContext, saved?: Json): FormatReader;
}

export interface FileContext {
  /** Whether the file was given as configuration, or stands where configuration is looked for. */
  isConfig: boolean;
  /** Counts a line of a type that the format does not know, for the Sources page. */
  countUnknown(type: string): void;
  /** Notes an unfilled template that was passed over, for the same page. */
  noteTemplate(line: number): void;
}

export interface FormatReader {
  /** The records in a document, possibly none; `undefined` if it is not of this format. */
  read(document: Document): Draft[] | undefined;
  /** What it must remember to go on later. It is stored, so it must hold no content. */
  save?(): Json;
  /** False once it remembers content. The file is then read from its start whenever it grows. */
  canResume?(): boolean;
}
