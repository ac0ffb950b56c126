import { lstatSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Notices } from "./notices";
import { errorCode, isDatabaseFile, isSameFile, namesIn, waryStampOf } from "./walk";

const RECENT_PATHS = 500;
const SWEEP_MS = 40;

interface Sighting {
  stamp: string;
  modified: number;
  /** Only for a folder that can be listed. */
  names?: Set<string>;
}

/**
 * Finds what has changed under some real paths. Each look covers those that the system has given
 * notice of and those that changed last, which are the likeliest to change next. Then it goes a
 * little further in a sweep of them all.
 */
export class Lookout {
  /** The paths that have changed or gone since this was last cleared. */
  readonly changed = new Set<string>();
  private readonly known = new Map<string, Sighting>();
  private readonly notices = new Notices();
  private recent = new Set<string>();
  private sweep = this.known.keys();

  constructor(
    private readonly roots: string[],
    private readonly database: string,
  ) {
    for (const root of roots) this.check(root);
    this.changed.clear();
  }

  look(sweepMs = SWEEP_MS): void {
    for (const root of this.roots) this.check(root);
    for (const path of new Set([...this.notices.take(), ...this.recent])) {
      if (this.known.has(path)) this.check(path);
    }
    for (const end = performance.now() + sweepMs; performance.now() < end;) {
      const { value: path } = this.sweep.next();
      if (path === undefined) return void (this.sweep = this.known.keys());
      // Some network disks do not touch a folder when its names change.
      this.check(path, { listAnyway: true });
    }
  }

  close(): void {
    this.notices.close();
  }

  private check(path: string, { listAnyway = false } = {}): void {
    if (isDatabaseFile(path, this.database)) return;
    const before = this.known.get(path);
    const now = sight(path, listAnyway ? undefined : before);
    const isSame = now.stamp === before?.stamp;
    // Storing an equal sighting would leave the whole map as garbage after each sweep.
    if (isSame && isDeepStrictEqual(now.names, before.names)) return;

    this.known.set(path, now);
    if (now.names) this.notices.askFor(path);
    else this.notices.drop(path);
    if (!isSame) this.noteRecent(path);
    if (!now.names || (before && !before.names)) this.changed.add(path);
    for (const name of before?.names ?? []) if (!now.names?.has(name)) this.lose(join(path, name));
    const checked = before && isSameFile(now.stamp, before.stamp) ? before.names : undefined;
    for (const name of now.names ?? []) if (!checked?.has(name)) this.check(join(path, name));
  }

  private lose(path: string): void {
    const before = this.known.get(path);
    if (!before) return;
    this.known.delete(path);
    this.notices.drop(path);
    this.changed.add(path);
    for (const name of before.names ?? []) this.lose(join(path, name));
  }

  private noteRecent(path: string): void {
    if (this.recent.add(path).size < 2 * RECENT_PATHS) return;
    const timeOf = (each: string) => this.known.get(each)?.modified ?? 0;
    const latestFirst = [...this.recent].sort((a, b) => timeOf(b) - timeOf(a));
    this.recent = new Set(latestFirst.slice(0, RECENT_PATHS));
  }
}

/** A folder with the stamp that it had `before` is not listed again. */
function sight(path: string, before?: Sighting): Sighting {
  try {
    const stats = lstatSync(path);
    const stamp = waryStampOf(stats);
    if (stamp === before?.stamp) return before;
    const names = stats.isDirectory() ? new Set(namesIn(path)) : undefined;
    return { stamp, modified: stats.mtimeMs, names };
  } catch (error) {
    // The ingest meets the same absence or failure, and reports it.
    return { stamp: errorCode(error) ?? "", modified: 0 };
  }
}
