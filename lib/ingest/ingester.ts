import { once } from "node:events";
import { refusalOf } from "@/lib/model/problem";
import type { News } from "./background";
import { tuneEngine } from "./engine";
import { ingest, type IngestOptions } from "./ingest";
import { thinned } from "./pacing";
import type { IngestSummary } from "./summary";
import { watch } from "./watch";

const tell = (news: News) => new Promise((sent) => process.send?.(news, sent));

async function ingestAndTell(current: IngestOptions): Promise<IngestSummary | undefined> {
  const report = thinned((progress) => void tell({ type: "progress", progress }));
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

tuneEngine();
process.on("disconnect", () => process.exit());
const [options] = (await once(process, "message")) as [IngestOptions];
await (options.live ? watch(options, ingestAndTell) : ingestAndTell(options));
process.disconnect();
