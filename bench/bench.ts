import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type Decisions, writeDecisions } from "./generate/decisions";
import { type Governance, SHORT_SLICE, writeGovernance } from "./generate/governance";
import { writeLinkedRuns } from "./generate/linked-runs";
import { type Transcripts, writeRuns, writeTranscripts } from "./generate/transcripts";
import { ingest } from "./measure/commands";

export const SIZES = {
  full: {
    actions: 1_000_000,
    longest: 100_000,
    decisions: 10_000,
    runs: 8000,
    transcriptBytes: 400e6,
    singleFileBytes: 1e9,
    files: 200_000,
    team: { members: 50, meanCalls: 500, moreCalls: 10 },
    repeats: 3,
    requests: 20,
  },
  tiny: {
    actions: 1500,
    longest: 300,
    decisions: 15,
    runs: 8,
    transcriptBytes: 1e6,
    singleFileBytes: 1e6,
    files: 30,
    team: { members: 2, meanCalls: 5, moreCalls: 1 },
    repeats: 1,
    requests: 1,
  },
};

export interface Data<Counts> {
  folder: string;
  database: string;
  counts: Counts;
}

/** What the parts of one run share. Each set of data is generated when it is first asked for. */
export class Bench {
  private readonly ingested = new Set<string>();

  constructor(
    private readonly folder: string,
    readonly size: (typeof SIZES)["full"],
  ) {}

  path(...parts: string[]): string {
    return path.join(this.folder, ...parts);
  }

  governance(times = 1): Data<Governance> {
    const { actions, longest } = this.size;
    return this.data(`governance-${times}`, (to) => writeGovernance(to, actions * times, longest));
  }

  decisions(times = 1): Data<Decisions> {
    return this.data(`decisions-${times}`, (to) => writeDecisions(to, this.size.decisions * times));
  }

  linkedRuns(times = 1): Data<Transcripts> {
    return this.data(`linked-runs-${times}`, (to) => writeLinkedRuns(to, this.size.runs * times));
  }

  transcripts(): Data<Transcripts> {
    return this.data("transcripts", (to) => writeTranscripts(to, this.size.transcriptBytes));
  }

  /** Its counts are the two ids. */
  shortAndLongRun(): Data<string[]> {
    return this.data("runs", (to) => writeRuns(to, [SHORT_SLICE.size, this.size.longest]));
  }

  data<Counts>(name: string, generate: (folder: string) => Counts): Data<Counts> {
    const [folder, note] = [this.path(name), this.path(`${name}.json`)];
    if (!existsSync(note)) {
      // A generator that was stopped may have left files that this one would add to.
      rmSync(folder, { recursive: true, force: true });
      writeFileSync(note, JSON.stringify(generate(folder)));
    }
    const counts = JSON.parse(readFileSync(note, "utf8")) as Counts;
    return { folder, database: this.path(`${name}.db`), counts };
  }

  /** Into a new database. */
  ingestAfresh({ folder, database }: Data<unknown>) {
    removeDatabase(database);
    this.ingested.add(database);
    return ingest(folder, database);
  }

  /** Gives a database that holds the data. */
  stored(data: Data<unknown>): string {
    if (!this.ingested.has(data.database)) ingest(data.folder, data.database);
    this.ingested.add(data.database);
    return data.database;
  }

  /** As `stored`, for a part that changes the database. */
  storedCopy(data: Data<unknown>, name: string): string {
    const copy = this.path(name);
    removeDatabase(copy);
    copyFileSync(this.stored(data), copy);
    return copy;
  }
}

export function removeDatabase(database: string): void {
  for (const suffix of ["", "-wal", "-shm", "-journal"]) rmSync(database + suffix, { force: true });
}
