import { strictEqual } from "node:assert";
import { appendFileSync, mkdirSync } from "node:fs";
import path from "node:path";
import { DAY_MS } from "@/lib/model/time";
import { jsonLines } from "@/scripts/demo/files";
import { type Bench, removeDatabase } from "../bench";
import { FastRandom } from "../generate/random";
import { sliceOf } from "../generate/slices";
import { writeLongTranscript } from "../generate/transcripts";
import { checkTranscripts } from "../measure/counts";
import { inMegabytes, inSeconds, report, reportPeak, reportRatio } from "../measure/figures";
import { filesIn, sizeOf } from "../measure/files";

const ACTIONS_AT_A_TIME = 2000;

interface Framing {
  name: string;
  label: string;
  write(actions: object[], isFirst: boolean): string;
  end: string;
}

const FRAMINGS: Framing[] = [
  { name: "single-file", label: "one file", write: jsonLines, end: "" },
  {
    name: "single-line",
    label: "one line",
    write: (actions, isFirst) => (isFirst ? "[" : ",") + JSON.stringify(actions).slice(1, -1),
    end: "]",
  },
];

export function measureMemory(bench: Bench): void {
  for (const framing of FRAMINGS) measureActions(bench, framing);
  measureTranscript(bench);
}

/** One large file of actions with random ids, which no audit refers to. */
function measureActions(bench: Bench, framing: Framing): void {
  const bytes = bench.size.singleFileBytes;
  const data = bench.data(framing.name, (folder) => writeFile(folder, bytes, framing));
  const input = sizeOf(filesIn(data.folder));
  const { seconds, peakBytes, summary } = bench.ingestAfresh(data);
  strictEqual(summary.records.added, data.counts);
  report(
    `${data.counts} unlinked actions in ${framing.label} of ${inMegabytes(input)}`,
    inSeconds(seconds),
  );
  reportPeak("ingest", peakBytes);
  reportRatio("database, to the input", sizeOf([data.database]) / input, 1);
  removeDatabase(data.database);
}

function measureTranscript(bench: Bench): void {
  const bytes = bench.size.singleFileBytes;
  const data = bench.data("single-transcript", (folder) => writeLongTranscript(folder, bytes));
  const { seconds, peakBytes } = bench.ingestAfresh(data);
  const input = inMegabytes(sizeOf(filesIn(data.folder)));
  report(`${data.counts.calls} calls in one transcript of ${input}`, inSeconds(seconds));
  checkTranscripts(data);
  reportPeak("ingest", peakBytes);
  removeDatabase(data.database);
}

function writeFile(folder: string, bytes: number, framing: Framing): number {
  const file = path.join(folder, "actions.json");
  const random = new FastRandom(20260105);
  mkdirSync(folder, { recursive: true });
  let count = 0;
  for (let written = 0; written < bytes; count += ACTIONS_AT_A_TIME) {
    const start = Date.UTC(2026, 0, 1) + Math.floor((written / bytes) * 180 * DAY_MS);
    const { actions } = sliceOf("unaudited", ACTIONS_AT_A_TIME, start, random);
    for (const action of actions) action.action_id = random.hex(32);
    const text = framing.write(actions, written === 0);
    appendFileSync(file, text);
    written += text.length;
  }
  appendFileSync(file, framing.end);
  return count;
}
