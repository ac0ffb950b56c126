import { strictEqual } from "node:assert";
import { mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Bench, type Data, removeDatabase } from "../bench";
import { type Folders, writeFolder, writeFolders } from "../generate/folders";
import { FastRandom } from "../generate/random";
import { peakOfChild } from "../measure/child-memory";
import { ingest } from "../measure/commands";
import { inSeconds, percentile, report, reportPeak } from "../measure/figures";
import { withServer } from "../measure/requests";

const POLL_MS = 20;
const LONGEST_WAIT_MS = 30 * 60_000;

export async function measureFiles(bench: Bench): Promise<void> {
  const data = bench.data("folders", (folder) => writeFolders(folder, bench.size.files));
  const { files, slices } = data.counts;
  const first = bench.ingestAfresh(data);
  strictEqual(first.summary.files.read, files);
  strictEqual(first.summary.work.slices_derived, slices);
  report(`${files} files in ${slices} slices`, inSeconds(first.seconds));
  reportPeak("ingest", first.peakBytes);
  report("again, nothing changed", inSeconds(ingest(data.folder, data.database).seconds));

  removeDatabase(data.database);
  const { delays, peakBytes } = await watchArrivals(data, bench.size.requests);
  if (peakBytes !== undefined) reportPeak("watched from the first ingest on", peakBytes);
  const slowest = inSeconds(percentile(delays, 1));
  report("watched, until the API has a new slice, the slowest", slowest, `of ${delays.length}`);
  removeDatabase(data.database);
}

/** The delays are in seconds. */
async function watchArrivals({ folder, database }: Data<Folders>, count: number) {
  const random = new FastRandom(20260107);
  const added = path.join(folder, "added");
  mkdirSync(added);
  const arrive = async (origin: string, id: string) => {
    writeFolder(added, id, Date.UTC(2026, 6, 1), random);
    const start = performance.now();
    while (!(await fetch(`${origin}/api/slices/${id}`, { method: "HEAD" })).ok) {
      if (performance.now() - start > LONGEST_WAIT_MS) throw new Error(`${id} never arrived`);
      await sleep(POLL_MS);
    }
    return (performance.now() - start) / 1000;
  };

  return withServer([folder, "--watch", "--db", database], async (origin, pid) => {
    // The first waits for the ingest of everything with which a watch begins.
    await arrive(origin, "added-first");
    const delays: number[] = [];
    while (delays.length < count) delays.push(await arrive(origin, `added-${delays.length}`));
    return { delays, peakBytes: peakOfChild(pid) };
  }).finally(() => rmSync(added, { recursive: true }));
}
