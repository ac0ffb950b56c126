import { type FSWatcher, watch } from "node:fs";
import { join } from "node:path";
import { errorCode } from "./walk";

/** Each takes 1.4 kB. On other systems, one for each folder is slow or keeps it from being moved. */
const MOST_FOLDERS = process.platform === "linux" ? 50_000 : 0;

/** What the system says has changed. It can drop a notice, and gives none for a network disk. */
export class Notices {
  private readonly watchers = new Map<string, FSWatcher>();
  private readonly paths = new Set<string>();
  private room = MOST_FOLDERS;

  /** Notices follow a folder and not its path, so ask again when another may be in its place. */
  askFor(folder: string): void {
    if (this.watchers.size >= this.room && !this.watchers.has(folder)) return;
    try {
      const watcher = watch(folder, { persistent: false }, (_, name) => {
        this.paths.add(folder).add(join(folder, name ?? ""));
      });
      watcher.on("error", () => this.drop(folder));
      // Only now, or the notices that are on their way would be lost.
      this.drop(folder);
      this.watchers.set(folder, watcher);
    } catch (error) {
      // The user's other programs draw on the same allowance, so it is not kept used up.
      if (errorCode(error) === "ENOSPC") this.close();
    }
  }

  drop(folder: string): void {
    this.watchers.get(folder)?.close();
    this.watchers.delete(folder);
  }

  /** The paths named since the last call. */
  take(): string[] {
    const paths = [...this.paths];
    this.paths.clear();
    return paths;
  }

  close(): void {
    this.room = 0;
    for (const folder of this.watchers.keys()) this.drop(folder);
  }
}
