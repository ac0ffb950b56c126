import { basename } from "node:path";

/** As logrotate names them: `a.jsonl.1`, `a.jsonl-20260302` or `a.jsonl.2.gz`. */
const OLD_LOG = /(\.gz|[.-]\d+)$/;
const MOST_WAIT_MS = 1000;

/** Whether a file has the name that a rotation would give to a log. */
export function isRotationOf(log: string, path: string): boolean {
  const [before, after] = [basename(log), basename(path)];
  return after.startsWith(before) && /^([.-]\d+|\.gz)+$/.test(after.slice(before.length));
}

/**
 * Tells a watch when to hold back. A rotation copies or compresses a log before it empties it, and
 * an ingest between the two steps would have to store the copy.
 */
export class Rotations {
  private growing = new Set<string>();
  private grewBefore = new Set<string>();
  private since = 0;

  startLook(): void {
    [this.grewBefore, this.growing] = [this.growing, new Set()];
    if (this.grewBefore.size === 0) this.since = performance.now();
  }

  noteChange(path: string, { isNewFile }: { isNewFile: boolean }): void {
    if (isNewFile ? OLD_LOG.test(path) : this.grewBefore.has(path)) this.growing.add(path);
  }

  get isUnderWay(): boolean {
    return this.growing.size > 0 && performance.now() - this.since < MOST_WAIT_MS;
  }
}
