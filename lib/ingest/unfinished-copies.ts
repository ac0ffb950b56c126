import { fstatSync, lstatSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { edgesOf, openingOf } from "./reading/fingerprint";
import { leaveToTheReading, withOpenFile } from "./reading/open";

const MOST_WAIT_MS = 60_000;

interface Original {
  path: string;
  waits(copy: string, original: string): boolean;
}

/** Each pattern captures the original's name, and its test says whether the copy must wait. */
const COPIES: [name: RegExp, waits: Original["waits"]][] = [
  // As logrotate names them: `a.gz`, `a.1` or `a-20260302`.
  [/^(.+)\.gz$/, opensAlike],
  [/^(.+?)(?:[.-]\d+)+$/, isStartOf],
  // As rsync and others name a file that is to replace it: `.a.Xy12Zq`, `a.tmp` or `a.part`.
  [/^\.(.+)\.\w{6}$/, areFiles],
  [/^(.+)\.(?:tmp|part)$/, areFiles],
];

/**
 * New files that a watch leaves unread while their original is still beside them. One that was
 * read halfway would be stored in full, although the original is about to give way to it.
 */
export class UnfinishedCopies {
  private readonly waiting = new Map<string, { original: Original; firstSeen: number }>();

  /** No other file may be opened, since it may be outside the named paths. */
  constructor(private readonly isWatchedFile: (path: string) => boolean) {}

  get paths(): string[] {
    return [...this.waiting.keys()];
  }

  noteNewFile(path: string): void {
    const original = originalOf(path);
    if (original) this.waiting.set(path, { original, firstSeen: performance.now() });
  }

  clear(): void {
    this.waiting.clear();
  }

  /** Gives those that need wait no longer, with their originals: one ingest must meet both. */
  release(): string[] {
    return [...this.waiting].flatMap(([copy, { original, firstSeen }]) => {
      const hasOriginal = this.isWatchedFile(original.path);
      const isRecent = performance.now() - firstSeen < MOST_WAIT_MS;
      if (hasOriginal && isRecent && mustWait(copy, original)) return [];
      this.waiting.delete(copy);
      return hasOriginal ? [copy, original.path] : [copy];
    });
  }
}

function originalOf(copy: string): Original | undefined {
  for (const [pattern, waits] of COPIES) {
    const name = pattern.exec(basename(copy))?.[1];
    if (name) return { path: join(dirname(copy), name), waits };
  }
  return undefined;
}

function mustWait(copy: string, { path, waits }: Original): boolean {
  try {
    return waits(copy, path);
  } catch (error) {
    leaveToTheReading(error);
    return false;
  }
}

function opensAlike(copy: string, original: string): boolean {
  const opening = withOpenFile(original, openingOf);
  return lstatSync(copy).size === 0 || withOpenFile(copy, openingOf) === opening;
}

function isStartOf(copy: string, original: string): boolean {
  return withOpenFile(copy, (descriptor) => {
    const { size } = fstatSync(descriptor);
    return edgesOf(descriptor, size) === withOpenFile(original, (other) => edgesOf(other, size));
  });
}

function areFiles(...paths: string[]): boolean {
  return paths.every((path) => lstatSync(path).isFile());
}
