import { isRotated } from "@/lib/read/rotated-names";

const MOST_WAIT_MS = 1000;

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
    if (isNewFile ? isRotated(path) : this.grewBefore.has(path)) this.growing.add(path);
  }

  get isUnderWay(): boolean {
    return this.growing.size > 0 && performance.now() - this.since < MOST_WAIT_MS;
  }
}
