import { strictEqual } from "node:assert";
import { appendFileSync, mkdirSync, statSync, truncateSync } from "node:fs";
import { jsonLines } from "@/scripts/demo/files";
import { type Bench, removeDatabase } from "../bench";
import { LATER } from "../generate/period";
import { FastRandom } from "../generate/random";
import { sliceOf } from "../generate/slices";
import { ingest } from "../measure/commands";
import { inSeconds, medianRun, report, reportRatio } from "../measure/figures";
import { filesIn } from "../measure/files";

const APPENDED = 100;

export function measureAppend(bench: Bench): void {
  const data = bench.governance();
  const full = bench.storedCopy(data, "append-full.db");
  const empty = bench.path("append-empty.db");
  removeDatabase(empty);
  mkdirSync(bench.path("append"), { recursive: true });

  const toEmpty = timeAppends(bench, bench.path("append"), bench.path("append/a.jsonl"), empty);
  report(`${APPENDED} more actions in an empty store`, inSeconds(toEmpty));
  const toFull = timeAppends(bench, data.folder, filesIn(data.folder, ".jsonl").at(-1)!, full);
  report("the same in the full store, naming its whole folder", inSeconds(toFull));
  reportRatio("to the empty store", toFull / toEmpty, 2);
  [full, empty].forEach(removeDatabase);
}

function timeAppends(bench: Bench, folder: string, file: string, database: string): number {
  const random = new FastRandom(20260104);
  const append = () => {
    const { actions } = sliceOf("appended", APPENDED, LATER, random);
    for (const action of actions) action.action_id = `appended-${random.hex(16)}`;
    appendFileSync(file, jsonLines(actions));
    const run = ingest(folder, database);
    strictEqual(run.summary.records.added, APPENDED);
    return run;
  };

  const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  try {
    // The first one makes the empty store, which is no part of an append.
    append();
    return medianRun(bench.size.repeats * 3, append).seconds;
  } finally {
    truncateSync(file, size);
  }
}
