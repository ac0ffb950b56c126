import { pipeline, Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { createGunzip, type Gunzip } from "node:zlib";
import { limitMessage, LIMITS } from "@/lib/model/limits";
import { CHUNK_SIZE } from "./bytes";
import { Unreadable } from "./sink";

const ALWAYS_SAFE_TO_EXPAND = 64 * 1024 * 1024;
/** The end of the gzip data is narrowed down to one piece, then found a byte at a time. */
const PIECE_SIZE = 32 * 1024;

const DAMAGES = {
  cut_short: "the gzip data is cut short; copy it again",
  followed: "what follows here is not gzip data, and is not read; save it apart",
  garbled: "the gzip data is damaged, so none of it is read; copy it again",
};
/** What zlib says where a further member should start. Each member before it was checked. */
const NO_HEADER = /header|compression method/;

type Bytes = Iterable<Buffer>;

export class DamagedGzip extends Unreadable {
  constructor(readonly damage: keyof typeof DAMAGES) {
    super("invalid_gzip", DAMAGES[damage]);
  }
}

export function isGzip(head: Buffer): boolean {
  return head[0] === 0x1f && head[1] === 0x8b;
}

/** With `readFrom`, which gives the same bytes anew, it minds what follows the gzip data. */
export async function* gunzipped(
  chunks: Bytes,
  readFrom?: (offset: number) => Bytes,
): AsyncGenerator<Buffer> {
  const gunzip = unpack(inPieces(chunks));
  let expanded = 0;
  try {
    for await (const chunk of gunzip) {
      expanded += chunk.length;
      const allowed = gunzip.bytesWritten * LIMITS.gzip_expansion.most;
      if (expanded > Math.max(allowed, ALWAYS_SAFE_TO_EXPAND)) {
        const message = `${limitMessage("gzip_expansion")}; unpack it first`;
        throw new Unreadable("limit_gzip_expansion", message);
      }
      yield chunk;
    }
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "Z_BUF_ERROR") throw new DamagedGzip("cut_short");
    if (!NO_HEADER.test(message)) throw new DamagedGzip("garbled");
    const rest =
      readFrom && (await salvage(bytewiseFrom(gunzip.bytesWritten, readFrom(0)), expanded));
    if (rest?.length) yield rest;
    throw new DamagedGzip("followed");
  }
  // Node takes a zero after a member for padding, and looks no further.
  for (const chunk of readFrom?.(gunzip.bytesWritten) ?? []) {
    if (chunk.some((byte) => byte !== 0)) throw new DamagedGzip("followed");
  }
}

/** Damage shows only after it has garbled some text, which can put content in the place of an id. */
export async function refuseIfGarbled(chunks: Bytes): Promise<void> {
  try {
    await finished(Readable.from(gunzipped(chunks)).resume());
  } catch (error) {
    if (error instanceof DamagedGzip && error.damage === "garbled") throw error;
  }
}

function unpack(pieces: Bytes): Gunzip & AsyncIterable<Buffer> {
  const gunzip = createGunzip({ chunkSize: CHUNK_SIZE });
  // A failure surfaces where the stream is read.
  pipeline(Readable.from(pieces, { highWaterMark: 1 }), gunzip, () => {});
  return gunzip;
}

/** Node drops all that a step has unpacked if that step fails, so here the last steps are tiny. */
async function salvage(pieces: Bytes, alreadyGiven: number): Promise<Buffer> {
  const rest: Buffer[] = [];
  let toPass = alreadyGiven;
  try {
    for await (const chunk of unpack(pieces)) {
      if (chunk.length > toPass) rest.push(chunk.subarray(toPass));
      toPass = Math.max(toPass - chunk.length, 0);
    }
  } catch {
    // The same failure again.
  }
  return Buffer.concat(rest);
}

function* inPieces(chunks: Bytes): Bytes {
  for (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += PIECE_SIZE) yield chunk.subarray(at, at + PIECE_SIZE);
  }
}

/** Whole pieces up to the one that holds an offset, and that one byte by byte. */
function* bytewiseFrom(offset: number, chunks: Bytes): Bytes {
  let end = 0;
  for (const piece of inPieces(chunks)) {
    end += piece.length;
    if (end > offset) {
      for (let at = 0; at < piece.length; at += 1) yield piece.subarray(at, at + 1);
      return;
    }
    yield piece;
  }
}
