import { pipeline, Readable } from "node:stream";
import { constants, createGunzip, type Gunzip } from "node:zlib";
import { limitMessage, LIMITS } from "@/lib/model/limits";
import { CHUNK_SIZE } from "./bytes";
import { Unreadable } from "./sink";

const ALWAYS_SAFE_TO_EXPAND = 64 * 1024 * 1024;
const PIECE_SIZE = 32 * 1024;

export type Bytes = Iterable<Buffer>;

export function isGzip(head: Buffer): boolean {
  return head[0] === 0x1f && head[1] === 0x8b;
}

/** Data that is cut short gives what it has: `soundPartOf` tells whether it is whole. */
export async function* gunzipped(chunks: Bytes): AsyncGenerator<Buffer> {
  const gunzip = unpack(inPieces(chunks), constants.Z_SYNC_FLUSH);
  let expanded = 0;
  try {
    for await (const chunk of gunzip) {
      expanded += chunk.length;
      if (expandsTooFar(gunzip, expanded)) {
        const message = `${limitMessage("gzip_expansion")}; unpack it first`;
        throw new Unreadable("limit_gzip_expansion", message);
      }
      yield chunk;
    }
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable("invalid_gzip", "the gzip data is damaged; copy it again");
  }
}

export function unpack(pieces: Bytes, finishFlush?: number): Gunzip & AsyncIterable<Buffer> {
  const gunzip = createGunzip({ chunkSize: CHUNK_SIZE, finishFlush });
  // A failure surfaces where the stream is read.
  pipeline(Readable.from(pieces, { highWaterMark: 1 }), gunzip, () => {});
  return gunzip;
}

export function expandsTooFar({ bytesWritten }: Gunzip, expanded: number): boolean {
  return expanded > Math.max(bytesWritten * LIMITS.gzip_expansion.most, ALWAYS_SAFE_TO_EXPAND);
}

export function* inPieces(chunks: Bytes, size = PIECE_SIZE): Bytes {
  for (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += size) yield chunk.subarray(at, at + size);
  }
}
