import { pipeline, Readable } from "node:stream";
import { createGunzip, type Gunzip } from "node:zlib";
import { limitMessage, LIMITS } from "@/lib/model/limits";
import { CHUNK_SIZE } from "./bytes";
import { Unreadable } from "./sink";

const ALWAYS_SAFE_TO_EXPAND = 64 * 1024 * 1024;
/** Damage is narrowed down to one piece, which is then unpacked a byte at a time. */
const PIECE_SIZE = 32 * 1024;

type Bytes = Iterable<Buffer>;

export function isGzip(head: Buffer): boolean {
  return head[0] === 0x1f && head[1] === 0x8b;
}

/** With `readAgain`, which starts the same bytes anew, it gives all that comes before any damage. */
export async function* gunzipped(chunks: Bytes, readAgain?: () => Bytes): AsyncGenerator<Buffer> {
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
    const rest =
      readAgain && (await salvage(bytewiseFrom(gunzip.bytesWritten, readAgain()), expanded));
    if (rest?.length) yield rest;
    throw new Unreadable("invalid_gzip", "the gzip data is damaged or cut short; copy it again");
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
    // The damage again.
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
