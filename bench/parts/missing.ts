import { strictEqual } from "node:assert";
import path from "node:path";
import { type Bench, removeDatabase } from "../bench";
import { slicePages } from "../measure/addresses";
import { exported, forgetBefore } from "../measure/commands";
import { inMegabytes, inMilliseconds, inSeconds, report, reportPeak } from "../measure/figures";
import { sizeOf } from "../measure/files";
import { timePages } from "../measure/pages";

/** Audits whose actions are not in the database: never given, or forgotten. */
export async function measureMissing(bench: Bench): Promise<void> {
  await measureAuditsAlone(bench);
  measureForgetting(bench);
}

async function measureAuditsAlone(bench: Bench): Promise<void> {
  const { folder, counts } = bench.governance();
  const data = { folder: path.join(folder, "slices"), database: bench.path("audits.db"), counts };
  const { seconds, peakBytes } = bench.ingestAfresh(data);
  strictEqual(exported<{ total: number }>(data.database, "slices?limit=1").total, counts.slices);
  report(`${counts.slices} slices without their actions`, inSeconds(seconds));
  reportPeak("ingest", peakBytes);
  report("the database", inMegabytes(sizeOf([data.database])));
  for (const { page, p95 } of await timePages(bench, data, slicePages)) {
    report(`${page} at its slowest, p95`, inMilliseconds(p95.milliseconds), p95.address);
  }
  removeDatabase(data.database);
}

function measureForgetting(bench: Bench): void {
  const database = bench.storedCopy(bench.governance(), "forgetting.db");
  const before = inMegabytes(sizeOf([database]));
  const { seconds, peakBytes, summary } = forgetBefore("2026-04-01", database);
  report(`forgetting the ${summary.records} records of the first three months`, inSeconds(seconds));
  reportPeak("forget", peakBytes);
  report(`the database, from ${before}`, inMegabytes(sizeOf([database])));
  removeDatabase(database);
}
