import { Bitset } from "@/lib/store/bitset";
import type { Database } from "@/lib/store/database";
import { fileAt, fileIdsUnder, fileWith, markFileGone } from "@/lib/store/files";
import { FileIntake, type IntakeContext, jobFor } from "./file-intake";
import { findMoves } from "./moves/find";
import { followMoves } from "./moves/follow";
import type { ReadEvent } from "./reading/job";
import { bytesToRead, type Load, readAll, type Round } from "./reading/pool";
import type { IngestSummary, Report } from "./summary";
import { type FaultyFile, problemsToTell } from "./told-problems";
import { type Area, type FoundFile, isPassedBy, walk } from "./walk";

type Outcome = Pick<FileIntake, "found" | "row" | "changed" | "recordsKept">;

/** Brings the stored files in line with those found. It holds a page of them at a time. */
export async function storeFiles(
  context: IntakeContext,
  area: Area,
  summary: IngestSummary,
  report: Report,
): Promise<void> {
  const { db, project } = context;
  const present = new Bitset();
  const faulty: FaultyFile[] = [];
  const conclude = (outcome: Outcome) => {
    const { row, found } = outcome;
    present.put(row.id, true);
    // That a folder cannot be opened says nothing about the files in it.
    if (found.obstacle?.code === "unreadable") {
      for (const id of fileIdsUnder(db, row.path, project)) present.put(id, true);
    }
    // Every ingest that names a file tells its problems, so that repeats agree.
    if (row.problems > 0) faulty.push({ id: row.id, shown: found.shown, problems: row.problems });
    addToSummary(outcome, summary);
  };
  const isUnmet = (file: number) => !present.has(file);
  report({ phase: "reading", done: 0, total: 0 });
  queueChanged(context, area, conclude);
  const changed = area.starts.flatMap((path) => fileIdsUnder(db, path, project)).filter(isUnmet);
  const lots = followMoves(context, await findMoves(db, changed, queued(db)));
  const load = loadOf(context);

  const receive = (intake: FileIntake, event: ReadEvent) => {
    if (event.type !== "progress") return intake.receive(event);
    summary.work.bytes_read += event.bytes;
    const total = load.bytes;
    report({ phase: "reading", done: Math.min(summary.work.bytes_read, total), total });
  };
  function* rounds(): Generator<Round> {
    for (const page of pagesOfQueue(db)) {
      const intakes = page.map((found) => new FileIntake(context, found, lots.get(found.path)));
      yield intakes.flatMap((intake) =>
        intake.job ? { job: intake.job, receive: (event) => receive(intake, event) } : [],
      );
      intakes.forEach(conclude);
    }
  }
  // Names arrive in any order, so past the size of the cache each would cost a page of its index.
  const restoreIndex = load.bytes > db.size ? context.writer.dropNameIndex() : undefined;
  await readAll(load, rounds());
  restoreIndex?.();

  const lost = changed.filter((id) => isUnmet(id) && !isPassedBy(fileWith(db, id).path));
  for (const id of lost) if (markFileGone(db, id)) summary.files.gone += 1;
  summary.problems = problemsToTell(db, faulty);
  summary.passed_over.sort();
}

/** Walks the area. A file that is as it was is concluded at once, and the others are queued. */
function queueChanged(context: IntakeContext, area: Area, conclude: (outcome: Outcome) => void) {
  const { db, project, awaitsEnd } = context;
  walk(area, (found) => {
    const row = fileAt(db, found.path, project);
    if (row && !jobFor(found, row, awaitsEnd) && !found.obstacle) {
      return conclude({ found, row, changed: false, recordsKept: row.records });
    }
    db.run("INSERT INTO temp.queue VALUES (?)", JSON.stringify(found));
  });
}

function* pagesOfQueue(db: Database): Generator<FoundFile[]> {
  for (const page of db.pages<string>("temp.queue", "file")) {
    yield page.map((file) => JSON.parse(file) as FoundFile);
  }
}

function* queued(db: Database): Generator<FoundFile> {
  for (const page of pagesOfQueue(db)) yield* page;
}

function loadOf({ db, project, awaitsEnd }: IntakeContext): Load {
  const load: Load = { jobs: 0, bytes: 0 };
  for (const found of queued(db)) {
    const job = jobFor(found, fileAt(db, found.path, project), awaitsEnd);
    if (!job) continue;
    load.jobs += 1;
    load.bytes += bytesToRead(job);
  }
  return load;
}

function addToSummary(outcome: Outcome, summary: IngestSummary): void {
  const { row, found } = outcome;
  summary.files[row.state === "read" && !outcome.changed ? "unchanged" : row.state] += 1;
  summary.records.unchanged += outcome.recordsKept;
  if (row.state === "unrecognised" && JSON.parse(row.reading ?? "{}").syntax === "binary") {
    summary.passed_over.push(found.shown);
  }
}
