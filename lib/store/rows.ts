import { hash } from "node:crypto";
import type { Identity } from "@/lib/model/draft";
import type { Json } from "@/lib/model/json";
import type { Kind } from "@/lib/model/kinds";
import type { Issue } from "@/lib/model/record";

/** Whether a row counts. Of rows with the same identity and content, one stands for all. */
export const Standing = { current: 0, copy: 1, superseded: 2 } as const;

export const Presence = { inFile: 0, removedFromFile: 1, fileGone: 2 } as const;

/** Bits: which other versions a current record has. */
export const Versions = { rivals: 1, predecessors: 2 } as const;

/** Later than any time, so that what is undated sorts last. */
export const UNDATED = 9e15;

export interface Notes {
  issues?: Issue[];
  spelling?: Record<string, Json>;
  noExport?: string[];
  /** A digest of the values that were left out. */
  withheld?: string;
}

/** The columns of `records` that come from the file. */
export interface RecordContent {
  line: number;
  /** What must be added to its line for it to come after the record before it. */
  shift: number;
  kind: Kind;
  name: string;
  identity: Identity["by"];
  hash: string;
  time: number | null;
  shape: number | null;
  version: string | null;
  slice: string | null;
  anchor: string | null;
  thread: string | null;
  pointer: string | null;
  notes: string | null;
  facts: string | null;
  lines: string | null;
  body: string;
}

export const HASH_BYTES = 16;

/** 128 bits of SHA-256. */
export function digest(text: string): string {
  return hash("sha256", text).slice(0, 2 * HASH_BYTES);
}

/** What makes two records the same: not their key order, spelling, file type or place. */
export function contentHash(
  row: Omit<RecordContent, "hash">,
  sharedBodyDigest = "",
  withheldDigest = "",
): string {
  const id = row.identity === "id" ? row.name : "";
  const scope = row.slice ?? row.thread ?? "";
  const parts = `${row.kind}\n${row.time}\n${sharedBodyDigest}${withheldDigest}\n${row.body}`;
  return digest(`${parts}\n${row.facts ?? ""}\n${scope}\n${id}`);
}

/**
 * The name of a record that has none. Actions and log lines come in millions, so theirs have a
 * mark that keeps them out of the way of a search for the ids that start with `a` or `1`.
 */
export function standInName(row: Pick<RecordContent, "hash" | "shape" | "thread">): string {
  return row.shape === null && row.thread === null ? row.hash : `~${row.hash}`;
}

export type IdentityRow = Pick<
  RecordContent,
  "kind" | "identity" | "version" | "time" | "shape" | "hash"
>;

/** Equal for the rows of one name that are the same record, or versions of it. */
export function identityKey(row: IdentityRow): string {
  const byContent = row.identity === "content" || row.identity === "occurrence";
  const actionTime = row.shape === null ? "" : row.time;
  return [row.kind, row.identity, row.version, byContent ? row.hash : actionTime].join("\n");
}

/** The id of a record in the API. It depends on nothing but the record. */
export function publicId(row: { name: string; hash: string; occurrence: number }): string {
  const name = Buffer.from(row.name).toString("base64url");
  return [name, row.hash.slice(0, 16), ...(row.occurrence ? [row.occurrence] : [])].join("~");
}

export function partsOfPublicId(id: string) {
  const [name = "", hashStart = "", occurrence = 0] = id.split("~");
  const decoded = Buffer.from(name, "base64url").toString();
  return { name: decoded, hashStart, occurrence: Number(occurrence) };
}
