import { fork } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Progress } from "@/lib/model/progress";
import type { IngestOptions } from "./ingest";
import { lagging } from "./pacing";
import type { IngestSummary } from "./summary";

const RESTART_MS = 5000;

export type News =
  | { type: "progress"; progress: Progress }
  | { type: "done"; summary: IngestSummary }
  | { type: "failed"; message: string; exitCode: 1 | 2 };

/**
 * Ingests in a process of its own, so that the web process never opens the database to write.
 * With `live` it goes on watching. Gives the function that stops it, which is safe at any moment.
 */
export function ingestInBackground(options: IngestOptions, tell: (news: News) => void): () => void {
  const script = fileURLToPath(new URL("./ingester.js", import.meta.url));
  const shown = lagging((progress) => tell({ type: "progress", progress }));
  const receive = (news: News) => {
    if (news.type === "progress") return shown.report(news.progress);
    shown.stop();
    tell(news);
  };

  let stop: () => void;
  const start = () => {
    const child = fork(script);
    // An argument could not hold a few thousand paths. If this fails, the child's exit says so.
    child.send(options, () => {});
    stop = () => child.kill("SIGKILL");
    child.on("message", receive);
    child.on("exit", (code, signal) => {
      if (code === 0 || child.killed || signal === "SIGINT") return;
      const next = options.live ? "it is tried again" : "start the server again";
      const message = `the ingest stopped (${signal ?? `exit ${code}`}); ${next}`;
      receive({ type: "failed", message, exitCode: 1 });
      if (!options.live) return;
      const timer = setTimeout(start, RESTART_MS);
      stop = () => clearTimeout(timer);
    });
  };
  start();
  return () => stop();
}
