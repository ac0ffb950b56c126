import { strictEqual } from "node:assert";
import { appendFileSync, rmSync, statSync, truncateSync, utimesSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { jsonLines } from "@/scripts/demo/files";
import { type Bench, type Data, removeDatabase } from "../bench";
import { type Folders, writeFolder, writeFolders } from "../generate/folders";
import { LATER } from "../generate/period";
import { FastRandom } from "../generate/random";
import { sliceOf } from "../generate/slices";
import { ingest } from "../measure/commands";
import { inSeconds, percentile, report, reportPeak, reportWait } from "../measure/figures";
import { peakOfIngester } from "../measure/ingester";
import { withServer } from "../measure/requests";

const POLL_MS = 20;
const LONGEST_WAIT_MS = 30 * 60_000;

const random = new FastRandom(20260107);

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
  await withServer([data.folder, "--watch", "--db", data.database], async (origin, pid) => {
    const { requests } = bench.size;
    const reportSlowest = (what: string, delays: number[]) =>
      reportWait(`watched, until the API has ${what}, the slowest`, percentile(delays, 1));
    // The first waits for the ingest of everything with which a watch begins.
    const [, ...delays] = await addSlices(origin, data, requests + 1);
    reportSlowest(`each of ${requests} new slices`, delays);
    reportSlowest("an append to as many old files", await appendToOld(origin, data, requests));
    const peakBytes = peakOfIngester(pid);
    if (peakBytes !== undefined) reportPeak("watched from the first ingest on", peakBytes);
  });
  removeDatabase(data.database);
}

/** Gives the seconds that each took to arrive, as does `appendToOld`. */
async function addSlices(origin: string, { folder }: Data<Folders>, count: number) {
  const added = path.join(folder, "added");
  const delays: number[] = [];
  try {
    while (delays.length < count) {
      const id = `added-${delays.length}`;
      writeFolder(added, id, LATER, random);
      delays.push(await untilFound(origin, `${id}-0`));
    }
  } finally {
    rmSync(added, { recursive: true });
  }
  return delays;
}

/** The files are put back as they were, so that the data can be kept. */
async function appendToOld(origin: string, { folder, counts }: Data<Folders>, count: number) {
  const delays: number[] = [];
  while (delays.length < count) {
    const slice = Math.floor((delays.length / count) * counts.slices);
    const file = path.join(folder, `slice-${slice}`, "actions.jsonl");
    const { size, atime, mtime } = statSync(file);
    const id = `appended-${slice}-last`;
    const [action] = sliceOf(id, 1, LATER, random).actions;
    try {
      appendFileSync(file, jsonLines([{ ...action, action_id: id }]));
      delays.push(await untilFound(origin, id));
    } finally {
      truncateSync(file, size);
      utimesSync(file, atime, mtime);
    }
  }
  return delays;
}

async function untilFound(origin: string, action: string): Promise<number> {
  const start = performance.now();
  for (;;) {
    const answer = await fetch(`${origin}/api/search?q=${action}`);
    const { items } = (await answer.json()) as { items: { name: string }[] };
    const waited = performance.now() - start;
    if (items.some(({ name }) => name === action)) return waited / 1000;
    if (waited > LONGEST_WAIT_MS) throw new Error(`${action} never arrived`);
    await sleep(POLL_MS);
  }
}
