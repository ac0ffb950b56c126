import { refusalOf } from "@/lib/model/problem";
import type { News } from "./background";
import { restrainHeapGrowth } from "./heap";
import { ingest, type IngestOptions } from "./ingest";
import type { IngestSummary, Progress } from "./summary";
import { watch } from "./watch";

const PROGRESS_EVERY_MS = 100;

const options = JSON.parse(process.argv[2] ?? "") as IngestOptions;
const tell = (news: News) => new Promise((sent) => process.send?.(news, sent));
let lastTold = 0;

function report(progress: Progress): void {
  if (progress.phase !== "waiting" && performance.now() - lastTold < PROGRESS_EVERY_MS) return;
  lastTold = performance.now();
  void tell({ type: "progress", progress });
}

async function ingestAndTell(current: IngestOptions): Promise<IngestSummary | undefined> {
  lastTold = performance.now();
  try {
    const summary = await ingest(current, report);
    await tell({ type: "done", summary });
    return summary;
  } catch (error) {
    const { message, exitCode } = refusalOf(error);
    await tell({ type: "failed", message, exitCode });
    return undefined;
  }
}

restrainHeapGrowth();
process.on("disconnect", () => process.exit());
await (options.live ? watch(options, ingestAndTell) : ingestAndTell(options));
process.disconnect();
