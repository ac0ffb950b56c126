import { createHash, type Hash } from "node:crypto";
import type { Segment } from "@/lib/store/segments";

const MOST_REMEMBERED = 10_000;

/** By their digest so far. Node cannot save a hash halfway, so only a watch ever meets one again. */
const unfinished = new Map<string, Hash>();

/** Hashes the bytes of one reading. Where it can, it lengthens the segment that they follow. */
export class SegmentHasher {
  private readonly own = createHash("sha256");
  private readonly lengthened?: { start: number; hash: Hash };

  constructor(
    private readonly start: number,
    previous?: Segment,
  ) {
    const hash = previous?.end === start ? unfinished.get(previous.sha256) : undefined;
    if (!previous || !hash) return;
    unfinished.delete(previous.sha256);
    this.lengthened = { start: previous.start, hash };
  }

  update(bytes: Uint8Array): void {
    this.own.update(bytes);
    this.lengthened?.hash.update(bytes);
  }

  /** `tail` is this reading's part of a segment that it lengthened. */
  finish(end: number, { mayGrow }: { mayGrow: boolean }): { segment: Segment; tail?: Segment } {
    const own = { start: this.start, hash: this.own };
    const whole = this.lengthened ?? own;
    const segmentOf = ({ start, hash }: typeof own) => {
      return { start, end, sha256: hash.copy().digest("hex") };
    };
    const segment = segmentOf(whole);
    if (mayGrow) remember(segment.sha256, whole.hash);
    return { segment, tail: this.lengthened && segmentOf(own) };
  }
}

function remember(digest: string, hash: Hash): void {
  if (unfinished.size >= MOST_REMEMBERED) unfinished.delete(unfinished.keys().next().value!);
  unfinished.set(digest, hash);
}
