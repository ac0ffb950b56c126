import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ingestInBackground } from "@/lib/ingest/background";
import type { IngestOptions } from "@/lib/ingest/ingest";
import { rootOf } from "@/lib/ingest/walk";
import { Refusal } from "@/lib/model/problem";
import { isLoopback } from "@/lib/server/guard";
import { type Handler, startPages } from "@/lib/server/pages";
import { listen } from "@/lib/server/server";
import { Reader } from "@/lib/views/core/reader";
import { served } from "@/lib/views/core/served";
import { status } from "@/lib/views/status";
import { printLines, say } from "../output";
import { PACKAGE_ROOT } from "../package-root";
import { ProgressBar, sayProblems, saySummary } from "../progress";

/** A watching server gives a small first ingest this long, so that its first page has data. */
const HEAD_START_MS = 1500;

export interface ServeOptions {
  db: string;
  port: number;
  host: string;
  allowHost?: string[];
  watch?: boolean;
  project?: string;
  config?: string;
  demo?: boolean;
}

export async function run(paths: string[], options: ServeOptions): Promise<void> {
  const { host, watch, project, config, demo } = options;
  const token = process.env.OBSERVATORY_TOKEN || undefined;
  if (!token && !isLoopback(host)) {
    throw new Refusal(`${host} can be reached from other machines; set OBSERVATORY_TOKEN first`);
  }
  if (watch && paths.length === 0) throw new Refusal("--watch has nothing to watch; name a path");
  for (const path of paths) rootOf(path);
  const database = resolve(options.db);
  checkReadable(database);

  let open: (handler: Handler) => void = () => {};
  const handler = new Promise<Handler>((ready) => (open = ready));
  const access = { host, allowedHosts: options.allowHost ?? [], token };
  const { url } = await listen(options.port, access, handler);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(0));

  served.live = watch;
  const hasWork = paths.length > 0 || config !== undefined;
  const ingested = hasWork && startIngest({ database, paths, project, config, demo, live: watch });
  const dataReady = watch ? Promise.race([ingested, sleep(HEAD_START_MS)]) : ingested;
  const [pages] = await Promise.all([startPages(PACKAGE_ROOT, database), dataReady]);
  open(pages);
  await printLines([`Observatory is at ${url}`]);
}

function checkReadable(database: string): void {
  const reader = new Reader(database);
  reader.ask(status);
  reader.close();
}

/** Settles with the first ingest. Later ones are told on standard error and on the pages. */
function startIngest(options: IngestOptions): Promise<void> {
  const bar = new ProgressBar(options.database);
  const told = new Set<string>();
  let isFirst = true;
  served.progress = { phase: "reading", done: 0, total: 0 };

  return new Promise((done, fail) => {
    const stop = ingestInBackground(options, (news) => {
      served.progress = news.type === "progress" ? news.progress : undefined;
      if (news.type === "progress") return isFirst ? bar.report(news.progress) : undefined;
      bar.stop();
      if (news.type === "failed") {
        if (!options.live) return fail(new Refusal(news.message, news.exitCode));
        // A watching server stays up, and its ingester tries again.
        if (news.message !== served.failure) say(news.message);
        served.failure = news.message;
        return;
      }
      served.failure = undefined;
      const isNew = (problem: object) => !told.has(JSON.stringify(problem));
      const problems = news.summary.problems.filter(isNew);
      for (const problem of problems) told.add(JSON.stringify(problem));
      sayProblems({ ...news.summary, problems });
      if (isFirst) saySummary(news.summary);
      isFirst = false;
      done();
    });
    process.on("exit", stop);
  });
}
