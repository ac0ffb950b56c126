import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync } from "node:fs";
import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { groupBy } from "@/lib/model/collections";
import { type Bench, removeDatabase } from "../bench";
import { ingest } from "../measure/commands";
import { checkGovernance } from "../measure/counts";
import { inSeconds, percentile, report, reportRatio } from "../measure/figures";
import { filesIn, sizeOf } from "../measure/files";

const LOGS_KEPT = 7;
const LAST_DAYS = 7;

/** Each puts a day's actions into a folder. All but the first are ways of logrotate. */
const WAYS = {
  "a file a day": (folder: string, day: string) =>
    copyFileSync(day, path.join(folder, path.basename(day))),
  "one log, renamed each day": rotatingBy(renameSync),
  "one log, copied and emptied": rotatingBy(copyFileSync),
  "one log, compressed each day": rotatingBy(compress, ".gz"),
};

/** The usual actions and slices, arriving a day at a time as they would in use. */
export function measureMonths(bench: Bench): void {
  const data = bench.governance();
  const days = filesIn(data.folder, ".jsonl");
  const slicesByDay = groupBy(filesIn(data.folder, ".json"), dayOfSlice);
  const [folder, database] = [bench.path("months"), bench.path("months.db")];
  const clear = () => {
    rmSync(folder, { recursive: true, force: true });
    removeDatabase(database);
  };

  for (const [way, addDay] of Object.entries(WAYS)) {
    clear();
    mkdirSync(folder);
    const times = days.map((day, number) => {
      addDay(folder, day);
      for (const slice of slicesByDay.get(number) ?? []) {
        copyFileSync(slice, path.join(folder, path.basename(slice)));
      }
      return ingest(folder, database).seconds;
    });
    report(
      `${way}: an ingest in the last week`,
      inSeconds(percentile(times.slice(-LAST_DAYS), 0.5)),
    );
    checkGovernance({ ...data, database });
    reportRatio("database, to the input", sizeOf([database]) / sizeOf(filesIn(data.folder)), 1);
  }
  clear();
}

function dayOfSlice(file: string): number {
  return Number(/^slice-(\d+)-/.exec(path.basename(file))?.[1] ?? 0);
}

function rotatingBy(putAside: (from: string, to: string) => void, ending = "") {
  return (folder: string, day: string) => {
    const log = path.join(folder, "actions.jsonl");
    const aged = (days: number) => `${log}.${days}${ending}`;
    for (let age = LOGS_KEPT - 1; age > 0; age -= 1) {
      if (existsSync(aged(age))) renameSync(aged(age), aged(age + 1));
    }
    if (existsSync(log)) putAside(log, aged(1));
    writeFileSync(log, readFileSync(day));
  };
}

function compress(from: string, to: string): void {
  writeFileSync(to, gzipSync(readFileSync(from)));
  rmSync(from);
}
