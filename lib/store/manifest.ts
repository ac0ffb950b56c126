import { type PackedJson, packJson, unpackJson } from "./packed-json";
import type { RecordContent } from "./rows";

/** Shorter ones gain too little for what it costs to start a compressor. */
const WORTH_DEFLATING = 1024;
const MARK_DIGITS = 8;

/** What `verify` needs to name a record of a block that was altered or removed. */
export interface Manifest {
  /** Three lists: the steps from row to row, those from line to line, and the names. */
  listing: PackedJson;
  /** The start of each hash. They stand apart, since deflating them takes long and saves nothing. */
  marks: Uint8Array;
}

type Row = Pick<RecordContent, "line" | "name" | "hash"> & { id: number };

export interface Listed extends Pick<Row, "line" | "name"> {
  /** From the block's first row. */
  offset: number;
  mark: string;
}

export function manifestOf(rows: Row[]): Manifest {
  const listing = [
    rows.map(({ id }, at) => id - rows[Math.max(at - 1, 0)]!.id),
    rows.map(({ line }, at) => line - (at > 0 ? rows[at - 1]!.line : 0)),
    // A name that is made from the hash says nothing that the mark does not.
    rows.map(({ name, hash }) => (name.endsWith(hash) ? "" : name)),
  ];
  const marks = new Uint8Array((rows.length * MARK_DIGITS) / 2);
  Buffer.from(marks.buffer).write(rows.map(({ hash }) => markOf(hash)).join(""), "hex");
  return { listing: packJson(listing, WORTH_DEFLATING), marks };
}

export function markOf(hash: string): string {
  return hash.slice(0, MARK_DIGITS);
}

/** One that has been tampered with may be anything, and then lists nothing. */
export function listedIn({ listing, marks }: Manifest): Listed[] {
  try {
    const [rowSteps, lineSteps, names] = unpackJson<unknown[][]>(listing);
    const digits = Buffer.from(marks).toString("hex");
    let [offset, line] = [0, 0];
    return names!.map((name, at) => {
      offset += Number(rowSteps![at]);
      line += Number(lineSteps![at]);
      return { offset, line, name: String(name), mark: markOf(digits.slice(at * MARK_DIGITS)) };
    });
  } catch {
    return [];
  }
}
