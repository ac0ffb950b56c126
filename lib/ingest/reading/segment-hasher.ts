import { createHash, type Hash } from "node:crypto";
import { isMainThread } from "node:worker_threads";
import type { Segment } from "@/lib/store/segments";

const MOST_REMEMBERED = 10_000;

/** By their digest so far. Node cannot save a hash halfway, so only a watch ever meets one again. */
const unfinished = new Map<string, Hash>();

/** A hash of the bytes from `start` up to where a reading goes on. */
export interface RunningHash {
  start: number;
  hash: Hash;
}

/** The hash that this process left off with at `end`, if it still has it. */
export function takeRunningHash(last: Segment | undefined, end: number): RunningHash | undefined {
  if (last?.end !== end) return undefined;
  const hash = unfinished.get(last.sha256);
  unfinished.delete(last.sha256);
  return hash && { start: last.start, hash };
}

/** Hashes the bytes of one reading, as a segment of their own or as more of an earlier one. */
export class SegmentHasher {
  private readonly own = createHash("sha256");

  constructor(
    private readonly start: number,
    private readonly lengthened?: RunningHash,
  ) {}

  update(bytes: Uint8Array): void {
    this.own.update(bytes);
    this.lengthened?.hash.update(bytes);
  }

  /** `tail` is this reading's part of a segment that it lengthened. */
  finish(end: number, { mayGrow }: { mayGrow: boolean }): { segment: Segment; tail?: Segment } {
    const own = { start: this.start, hash: this.own };
    const whole = this.lengthened ?? own;
    const segmentOf = ({ start, hash }: RunningHash) => {
      return { start, end, sha256: hash.copy().digest("hex") };
    };
    const segment = segmentOf(whole);
    // A reading thread ends with its ingest, so it would never meet the hash again.
    if (mayGrow && isMainThread) remember(segment.sha256, whole.hash);
    return { segment, tail: this.lengthened && segmentOf(own) };
  }
}

function remember(digest: string, hash: Hash): void {
  if (unfinished.size >= MOST_REMEMBERED) unfinished.delete(unfinished.keys().next().value!);
  unfinished.set(digest, hash);
}
