import { realpathSync } from "node:fs";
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
  const realPaths = new Map<string, string>();
  let watched: Watched | undefined;
  for (;;) {
    const started = performance.now();
    const { paths, roots, lost } = locate(options, realPaths);
    const database = realPathOf(options.database);
    const places = JSON.stringify([roots, lost, database]);
    if (watched?.places === places) {
      watched.lookout.look();
    } else {
      watched?.lookout.close();
      watched = { places, lookout: new Lookout(roots, database) };
    }

    const { head, lookout } = watched;
    // The first look is at everything, so its length says nothing of the next.
    let pause = head === undefined ? LEAST_PAUSE_MS : pauseAfter(started, LEAST_PAUSE_MS);
    if (head === undefined || (lookout.changed.size > 0 && !lookout.rotations.isUnderWay)) {
      const since = head === undefined ? undefined : { head, changed: [...lookout.changed] };
      const leftOut = lookout.copies.paths;
      watched.head = (await ingest({ ...options, paths, lost, since, leftOut }))?.head;
      lookout.changed.clear();
      if (watched.head === undefined) pause = pauseAfter(started, LEAST_RETRY_MS);
    }
    await sleep(pause);
  }
}

/** A named path may be absent, if only between its rotation and its next line. */
function locate({ paths, config }: IngestOptions, realPaths: Map<string, string>) {
  const present = new Map<string, string>();
  const lost: string[] = [];
  for (const path of [...paths, config].filter(isDefined)) {
    try {
      const real = realpathSync(path);
      realPaths.set(path, real);
      present.set(path, real);
    } catch (error) {
      const earlier = realPaths.get(path);
      if (earlier !== undefined && errorCode(error) === "ENOENT") lost.push(earlier);
    }
  }
  return { paths: paths.filter((path) => present.has(path)), roots: [...present.values()], lost };
}

/** Looking, or failing, takes at most a fifth of one core, however many files there are. */
function pauseAfter(started: number, least: number): number {
  return Math.max(least, (performance.now() - started) * 4);
}
