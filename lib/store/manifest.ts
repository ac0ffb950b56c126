import { deflateRawSync, inflateRawSync } from "node:zlib";

/** Shorter ones gain too little for what it costs to start a compressor. */
const WORTH_DEFLATING = 1024;

/** What `verify` needs to name a record of a block that was altered or removed. */
export type Listed = [offset: number, line: number, name: string, tiebreak: number];

/** A JSON list of those, deflated where it is long. */
export type Manifest = string | Uint8Array;

export function manifestOf(records: Listed[]): Manifest {
  const text = JSON.stringify(records);
  return text.length < WORTH_DEFLATING ? text : deflateRawSync(text, { level: 1 });
}

/** One that has been tampered with may be anything, and then lists nothing. */
export function listedIn(manifest: Manifest): Listed[] {
  try {
    const text = typeof manifest === "string" ? manifest : inflateRawSync(manifest).toString();
    return (JSON.parse(text) as unknown[][]).map(([offset, line, name, tiebreak]) => {
      return [Number(offset), Number(line), String(name), Number(tiebreak)];
    });
  } catch {
    return [];
  }
}
