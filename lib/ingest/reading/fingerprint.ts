import { createHash, type Hash } from "node:crypto";
import { constants } from "node:fs";
import { chunksOf, readRange } from "@/lib/read/bytes";
import type { Segment } from "@/lib/store/segments";

const EDGE_SIZE = 16 * 1024;

/** A link or a pipe put in a file's place since the walk is neither followed nor waited on. */
export const OPEN_FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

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
