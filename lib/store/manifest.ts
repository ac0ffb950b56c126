import { type PackedJson, packJson, unpackJson } from "./packed-json";

/** Shorter ones gain too little for what it costs to start a compressor. */
const WORTH_DEFLATING = 1024;

/** What `verify` needs to name a record of a block that was altered or removed. */
export type Listed = [offset: number, line: number, name: string, tiebreak: number];

/** A list of those. */
export type Manifest = PackedJson;

export function manifestOf(records: Listed[]): Manifest {
  return packJson(records, WORTH_DEFLATING);
}

/** One that has been tampered with may be anything, and then lists nothing. */
export function listedIn(manifest: Manifest): Listed[] {
  try {
    return unpackJson<unknown[][]>(manifest).map(([offset, line, name, tiebreak]) => {
      return [Number(offset), Number(line), String(name), Number(tiebreak)];
    });
  } catch {
    return [];
  }
}
