import type { Progress } from "@/lib/model/progress";
import type { Report } from "./summary";

const INTERVAL_MS = 100;

/**
 * For the process that ingests, whose timers cannot run while it works. A new phase is always
 * passed on, since it may be the last word before a long step.
 */
export function thinned(report: Report): Report {
  let phase: Progress["phase"] | undefined;
  let lastTold = 0;
  return (progress) => {
    if (progress.phase === phase && performance.now() - lastTold < INTERVAL_MS) return;
    [phase, lastTold] = [progress.phase, performance.now()];
    report(progress);
  };
}

/** For the process that shows progress. It lags a moment, so that a short ingest shows none. */
export function lagging(show: Report): { report: Report; stop(): void } {
  let latest: Progress;
  let timer: NodeJS.Timeout | undefined;
  const stop = () => {
    clearTimeout(timer);
    timer = undefined;
  };
  const showLatest = () => {
    stop();
    show(latest);
  };
  const report: Report = (progress) => {
    latest = progress;
    timer ??= setTimeout(showLatest, INTERVAL_MS);
  };
  return { report, stop };
}
