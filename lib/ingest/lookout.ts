import { lstatSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Notices } from "./notices";
import { Rotations } from "./rotations";
import { UnfinishedCopies } from "./unfinished-copies";
import { errorCode, isDatabaseFile, isSameFile, namesIn, waryStampOf } from "./walk";

const RECENT_PATHS = 500;
const SWEEP_MS = 40;

interface Sighting {
  stamp: string;
  modified: number;
  /** Only for a folder that can be listed. */
  names?: string[];
}

/**
 * Finds what has changed under some real paths. Each look covers those that the system has given
 * notice of and those that changed last, which are the likeliest to change next. Then it goes a
 * little further in a sweep of them all.
 */
export class Lookout {
  /** The paths that have changed or gone since this was last cleared. */
  readonly changed = new Set<string>();
  readonly rotations = new Rotations();
  readonly copies = new UnfinishedCopies(
    (path) => this.stamps.has(path) && !this.folders.has(path),
  );
  /** Of every path. These are plain maps, since an object for each would take a third more room. */
  private readonly stamps = new Map<string, string>();
  private readonly folders = new Map<string, string[]>();
  private readonly notices = new Notices();
  /** With the time when each was modified. */
  private recent = new Map<string, number>();
  private sweep = this.stamps.keys();

  constructor(
    private readonly roots: string[],
    private readonly database: string,
  ) {
    for (const root of roots) this.check(root);
    this.changed.clear();
    this.copies.clear();
  }

  look(sweepMs = SWEEP_MS): void {
    this.rotations.startLook();
    for (const root of this.roots) this.check(root);
    for (const path of new Set([...this.notices.take(), ...this.recent.keys()])) {
      if (this.stamps.has(path)) this.check(path);
    }
    this.sweepFor(sweepMs);
    for (const path of this.copies.release()) this.changed.add(path);
  }

  close(): void {
    this.notices.close();
  }

  private sweepFor(milliseconds: number): void {
    for (const end = performance.now() + milliseconds; performance.now() < end;) {
      const { value: path } = this.sweep.next();
      if (path === undefined) return void (this.sweep = this.stamps.keys());
      // Some network disks do not touch a folder when its names change.
      this.check(path, { listAnyway: true });
    }
  }

  private check(path: string, { listAnyway = false } = {}): void {
    if (isDatabaseFile(path, this.database)) return;
    const [stamp, names] = [this.stamps.get(path), this.folders.get(path)];
    const now = sight(path, listAnyway ? undefined : stamp);
    // Storing an equal sighting would leave the whole map as garbage after each sweep.
    if (!now || (now.stamp === stamp && isDeepStrictEqual(now.names, names))) return;

    this.stamps.set(path, now.stamp);
    this.noteNames(path, now.names);
    if (now.stamp !== stamp) this.noteRecent(path, now.modified);
    if (!now.names || (stamp !== undefined && !names)) this.changed.add(path);
    const isNewFile = !stamp || !isSameFile(now.stamp, stamp);
    if (!now.names) this.rotations.noteChange(path, { isNewFile });
    if (!now.names && isNewFile) this.copies.noteNewFile(path);
    const present = new Set(now.names);
    for (const name of names ?? []) if (!present.has(name)) this.lose(join(path, name));
    const checked = new Set(isNewFile ? [] : names);
    for (const name of present) if (!checked.has(name)) this.check(join(path, name));
  }

  private lose(path: string): void {
    if (!this.stamps.delete(path)) return;
    this.changed.add(path);
    for (const name of this.folders.get(path) ?? []) this.lose(join(path, name));
    this.noteNames(path, undefined);
  }

  private noteNames(path: string, names: string[] | undefined): void {
    if (names) {
      this.folders.set(path, names);
      this.notices.askFor(path);
    } else if (this.folders.delete(path)) {
      this.notices.drop(path);
    }
  }

  private noteRecent(path: string, modified: number): void {
    if (this.recent.set(path, modified).size < 2 * RECENT_PATHS) return;
    const present = [...this.recent].filter(([each]) => this.stamps.has(each));
    this.recent = new Map(present.sort(([, a], [, b]) => b - a).slice(0, RECENT_PATHS));
  }
}

/** Gives nothing for a path that still has the `known` stamp, so a folder is not listed again. */
function sight(path: string, known?: string): Sighting | undefined {
  try {
    const stats = lstatSync(path);
    const stamp = waryStampOf(stats);
    if (stamp === known) return undefined;
    const names = stats.isDirectory() ? namesIn(path).toSorted() : undefined;
    return { stamp, modified: stats.mtimeMs, names };
  } catch (error) {
    // The ingest meets the same absence or failure, and reports it.
    return { stamp: errorCode(error) ?? "", modified: 0 };
  }
}
