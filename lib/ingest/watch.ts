import { existsSync, realpathSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isDefined } from "@/lib/model/collections";
import type { IngestOptions } from "./ingest";
import { Lookout } from "./lookout";
import type { IngestSummary } from "./summary";
import { errorCode, realPathOf } from "./walk";

const LEAST_PAUSE_MS = 200;
const LEAST_RETRY_MS = 2000;

interface Watched {
  /** Where the named paths lead. If that changes, the watch starts afresh. */
  places: string;
  lookout: Lookout;
  /** Of the ledger, after an ingest that stored all that the lookout had seen. */
  head?: string;
}

/**
 * Calls `ingest` at once, and again with whatever has changed since it last succeeded. It polls, so
 * it also works on network disks and across any kind of rotation.
 */
export async function watch(
  options: IngestOptions,
  ingest: (current: IngestOptions) => Promise<IngestSummary | undefined>,
): Promise<never> {
  const seen = new Set<string>();
  let watched: Watched | undefined;
  let hadDatabase = false;
  for (;;) {
    const started = performance.now();
    const { paths, config, roots, lost } = locate(options, seen);
    const database = realPathOf(options.database);
    const places = JSON.stringify([roots, lost, database]);
    if (watched?.places === places) {
      watched.lookout.look();
    } else {
      watched?.lookout.close();
      watched = { places, lookout: new Lookout(roots, database) };
    }

    // A database that was deleted is made anew, though no file has changed.
    if (hadDatabase && !existsSync(database)) watched.head = undefined;

    const { head, lookout } = watched;
    // The first look is at everything, so its length says nothing of the next.
    let pause = head === undefined ? LEAST_PAUSE_MS : pauseAfter(started, LEAST_PAUSE_MS);
    if (head === undefined || (lookout.changed.size > 0 && !lookout.rotations.isUnderWay)) {
      const since = head === undefined ? undefined : { head, changed: [...lookout.changed] };
      const leftOut = lookout.copies.paths;
      watched.head = (await ingest({ ...options, paths, config, lost, since, leftOut }))?.head;
      lookout.changed.clear();
      hadDatabase = existsSync(database);
      if (watched.head === undefined) pause = pauseAfter(started, LEAST_RETRY_MS);
    }
    await sleep(pause);
  }
}

/**
 * A named path may be absent, if only between its rotation and its next line. It may also be a link
 * that now leads elsewhere. `seen` has the places that the paths have led to.
 */
function locate({ paths, config }: IngestOptions, seen: Set<string>) {
  const present = new Map<string, string>();
  for (const path of [...paths, config].filter(isDefined)) {
    const { real } = resolved(path);
    if (real !== undefined) present.set(path, real);
  }
  const roots = [...present.values()];
  for (const root of roots) seen.add(root);
  const lost = [...seen].filter((place) => !roots.includes(place) && resolved(place).isAbsent);
  const isPresent = (path?: string) => path !== undefined && present.has(path);
  return { paths: paths.filter(isPresent), config: [config].find(isPresent), roots, lost };
}

function resolved(path: string): { real?: string; isAbsent?: boolean } {
  try {
    return { real: realpathSync(path) };
  } catch (error) {
    return { isAbsent: errorCode(error) === "ENOENT" };
  }
}

/** Looking, or failing, takes at most a fifth of one core, however many files there are. */
function pauseAfter(started: number, least: number): number {
  return Math.max(least, (performance.now() - started) * 4);
}
