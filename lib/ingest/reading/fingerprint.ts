import { createHash, type Hash } from "node:crypto";
import { constants, gunzipSync } from "node:zlib";
import { type Chunks, chunksOf, readRange } from "@/lib/read/bytes";
import { isGzip } from "@/lib/read/gzip";
import { digest } from "@/lib/store/rows";
import type { Segment } from "@/lib/store/segments";

const EDGE_SIZE = 16 * 1024;
const OPENING_SIZE = 1024;

/** A digest of the first line, gzipped or not: a cheap sign that one log is a copy of another. */
export function openingOf(descriptor: number): string {
  const head = readRange(descriptor, 0, 4 * OPENING_SIZE);
  const bytes = isGzip(head) ? gunzipSync(head, { finishFlush: constants.Z_SYNC_FLUSH }) : head;
  const [line] = bytes.toString("latin1", 0, OPENING_SIZE).trimStart().split("\n");
  return digest(line!);
}

/** A digest of the first and last bytes up to `end`: a cheap sign that a file only grew. */
export function edgesOf(descriptor: number, end: number): string {
  return createHash("sha256")
    .update(readRange(descriptor, 0, Math.min(EDGE_SIZE, end)))
    .update(readRange(descriptor, Math.max(end - EDGE_SIZE, 0), end))
    .digest("base64url");
}

/** Whether a file still has exactly the bytes that were read from it. `whole` takes them all in. */
export function stillHas(descriptor: number, segments: Segment[], whole?: Hash): boolean {
  return segments.every(({ start, end, sha256 }) => {
    const hash = createHash("sha256");
    for (const chunk of chunksOf(descriptor, start, end)) {
      hash.update(chunk);
      whole?.update(chunk);
    }
    return hash.digest("hex") === sha256;
  });
}

/** As `stillHas`, for bytes that can only be read in order. The segments must leave no gap. */
export async function startsWith(chunks: Chunks, segments: Segment[]): Promise<boolean> {
  let hash = createHash("sha256");
  let [index, offset] = [0, 0];
  for await (let chunk of chunks) {
    while (chunk.length > 0) {
      const { end, sha256 } = segments[index]!;
      const part = chunk.subarray(0, end - offset);
      hash.update(part);
      chunk = chunk.subarray(part.length);
      offset += part.length;
      if (offset < end) continue;
      if (hash.digest("hex") !== sha256) return false;
      if (++index === segments.length) return true;
      hash = createHash("sha256");
    }
  }
  return false;
}
