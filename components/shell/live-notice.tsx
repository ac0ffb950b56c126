"use client";

import { useEffect, useState } from "react";
import { useRefresh } from "../url/use-refresh";
import { formatCount } from "../values/format";
import { Time } from "../values/time";
import { type Status, useSite } from "./site";
import { useLatestStatus } from "./use-latest-status";

/** Under `serve --watch`: refreshes the page in place after each ingest, unless that is paused. */
export function LiveNotice() {
  const shown = useSite().status;
  const { status = shown, failure } = useLatestStatus();
  const [headAtFirst] = useState(shown?.head);
  const [isPaused, setPaused] = useState(false);
  const { refresh, isRefreshing } = useRefresh();
  const isBehind =
    (status?.last_ingest ?? "") >= (shown?.last_ingest ?? "") && status?.head !== shown?.head;

  useEffect(() => {
    if (isBehind && !isPaused && !isRefreshing) refresh();
  }, [isBehind, isPaused, isRefreshing, refresh]);

  const describe = () => {
    if (failure) return `Not live: ${failure}.`;
    if (status?.failure) return `The last ingest failed: ${status.failure}`;
    if (isBehind) return "There is more: an ingest has ended.";
    if (status?.progress) return <Progress {...status.progress} />;
    if (shown?.head === headAtFirst || !shown?.last_ingest) return "Watching for new records.";
    return (
      <>
        Brought up to date at <Time iso={shown.last_ingest} />
      </>
    );
  };

  return (
    <section
      aria-label="Live"
      className="card fixed bottom-3 left-3 z-20 flex max-w-[calc(100vw-1.5rem)] items-center gap-3 py-1 pr-1 pl-3 text-xs shadow-lg md:left-50 md:max-w-xl print:hidden"
    >
      <p role="status" className="min-w-0 wrap-anywhere">
        {describe()}
      </p>
      <button type="button" className="button min-h-6" onClick={() => setPaused(!isPaused)}>
        {isPaused ? "Resume refresh" : "Pause refresh"}
      </button>
    </section>
  );
}

const STEPS = {
  reading: "reading files",
  linking: "linking records",
  indexing: "building indexes",
};

function Progress({ phase, done, total }: NonNullable<Status["progress"]>) {
  if (phase === "waiting") return "Waiting for another ingest to end.";
  const amount = (count: number) =>
    formatCount(phase === "reading" ? Math.ceil(count / 1e6) : count);
  return (
    <span className="flex flex-wrap items-center gap-x-2">
      Ingesting: {STEPS[phase]}
      <progress
        aria-label="Ingest"
        className="h-1.5 w-24 overflow-hidden rounded-full motion-safe:indeterminate:animate-pulse [&::-webkit-progress-bar]:bg-line indeterminate:[&::-webkit-progress-bar]:bg-accent/40 [&::-webkit-progress-value]:bg-accent"
        {...(total > 0 && { value: done, max: total })}
      />
      {total > 0 && `${amount(done)} of ${amount(total)}${phase === "reading" ? " MB" : ""}`}
    </span>
  );
}
