import { spawn } from "node:child_process";
import { type Bench, removeDatabase } from "../bench";
import { LONG_SLICE } from "../generate/governance";
import { governancePages } from "../measure/addresses";
import { BIN, exported } from "../measure/commands";
import { inMegabytes, inMilliseconds, inSeconds, percentile, report } from "../measure/figures";
import { timeDownload, timeRequest, withServer } from "../measure/requests";

const READERS = 20;
/** About as many ids as a query has room for. */
const REPORTED = 400;

/** Any error ends the benchmark. */
export async function measureLoad(bench: Bench): Promise<void> {
  const database = bench.storedCopy(bench.governance(), "load.db");
  const args = [BIN, "ingest", bench.transcripts().folder, "--db", database];

  await withServer(["--db", database], async (origin) => {
    const { search, ...pages } = governancePages(bench.governance());
    const urls = Object.values(pages).map(([first]) => origin + first);
    // Timed apart: as a twentieth of all pages, these would sit right at the p95 and make it jump.
    const firsts = await readAtOnce(urls, 1);
    const slowest = inMilliseconds(Math.max(...firsts));
    report(`${READERS} readers at once on a new server, the slowest`, slowest);
    reportTimes(`${READERS} readers at once`, await readAtOnce(urls, bench.size.requests));

    for (const [what, target] of downloadsOf(bench)) {
      let isDone = false;
      const download = timeDownload(`${origin}/api/${target}`).finally(() => (isDone = true));
      const [{ seconds, bytes }, times] = await Promise.all([
        download,
        read(urls, 0, () => !isDone),
      ]);
      report(`${what}, beside one reader`, inSeconds(seconds), inMegabytes(bytes));
      reportTimes("that reader", times);
    }

    const writer = spawn(process.execPath, args, { stdio: "ignore" });
    const isRunning = () => writer.exitCode === null && writer.signalCode === null;
    reportTimes("one reader during an ingest", await read(urls, 0, isRunning));
    if (writer.exitCode !== 0) throw new Error("the ingest failed");
  });
  removeDatabase(database);
}

function downloadsOf(bench: Bench): [what: string, target: string][] {
  const { database } = bench.governance();
  const { items } = exported<{ items: { id: string }[] }>(database, `slices?limit=${REPORTED}`);
  return [
    ["a CSV of every action", "actions?format=csv"],
    ["a CSV of the longest timeline", `timeline?slice=${LONG_SLICE}&format=csv`],
    ["a CSV of every slice", "slices?format=csv"],
    [
      `a report on ${items.length} slices`,
      `report?${items.map(({ id }) => `slice=${id}`).join("&")}`,
    ],
  ];
}

async function readAtOnce(urls: string[], pagesEach: number): Promise<number[]> {
  const readers = Array.from({ length: READERS }, (_, index) =>
    read(urls, index, (done) => done < pagesEach),
  );
  return (await Promise.all(readers)).flat();
}

/** Goes round the pages with no pause. */
async function read(urls: string[], start: number, goesOn: (done: number) => boolean) {
  const times: number[] = [];
  while (goesOn(times.length)) {
    times.push(await timeRequest(urls[(start + times.length) % urls.length]!));
  }
  return times;
}

function reportTimes(what: string, times: number[]): void {
  const p95 = inMilliseconds(percentile(times, 0.95));
  report(`${what}, p95`, p95, `${times.length} pages, no errors`);
}
