import type { ActionFacts } from "@/lib/model/action";
import { isDefined, unique } from "@/lib/model/collections";
import { valueOf } from "@/lib/model/field";
import type { MergedRun } from "@/lib/model/run";
import { dayOf, timeOf } from "@/lib/model/time";
import { mergeRuns } from "@/lib/projection/runs";
import { otherPathsOf } from "@/lib/store/lots";
import { UNDATED } from "@/lib/store/rows";
import type { TagList } from "@/lib/store/tags";
import { putTerm, removeTerm } from "@/lib/store/terms";
import { CallWriter } from "./calls";
import type { Derivation } from "./derivation";
import { linesOf } from "./log-lines";
import { runTags } from "./tag-lists";

interface RunRow {
  id: number;
  name: string;
  parent: string | null;
  tags: string;
}

/** What the runs of connected threads share. */
interface Component {
  thread: string;
  calls: CallWriter;
}

/** Merges the lines of each stale thread, with those tied to it, into runs. Gives how many. */
export function deriveRuns(derivation: Derivation, onThread: () => void): number {
  const done = new Set<string>();
  let count = 0;
  for (const thread of derivation.staleThreads) {
    onThread();
    if (done.has(thread)) continue;
    const threads = tiedTo(derivation, thread);
    for (const each of threads) done.add(each);
    count += deriveComponent(derivation, threads);
  }
  return count;
}

function tiedTo({ db, project }: Derivation, thread: string): string[] {
  const sql = `
    WITH RECURSIVE tied (thread) AS (
      SELECT @thread UNION
      SELECT other.thread FROM tied
      CROSS JOIN ties own ON own.thread = tied.thread AND own.project = @project
      CROSS JOIN ties other ON other.tie = own.tie AND other.project = @project)
    SELECT thread FROM tied ORDER BY thread`;
  return db.column<string>(sql, { thread, project });
}

function deriveComponent(derivation: Derivation, threads: string[]): number {
  const { db, project } = derivation;
  const earlier = db.all<RunRow>(
    `SELECT id, name, parent, tags FROM runs
     WHERE thread IN (SELECT value FROM json_each(?)) AND project = ?`,
    [JSON.stringify(threads), project],
  );
  const merged = mergeRuns(linesOf(db, project, threads));

  // Ids are kept where they can be, so that the sets of tags stay dense.
  const ids = new Map(earlier.map((run) => [run.name, run.id]));
  const calls = new CallWriter(
    derivation,
    earlier.map(({ id }) => id),
  );
  for (const run of earlier) removeRun(derivation, run);
  const knownFirst = merged.toSorted(
    (a, b) => Number(ids.has(b.summary.id)) - Number(ids.has(a.summary.id)),
  );
  for (const run of knownFirst) {
    addRun(derivation, run, { thread: threads[0] ?? "", calls }, ids.get(run.summary.id));
    ids.delete(run.summary.id);
  }
  calls.finish();
  return merged.length;
}

/** Its calls stay, until it is known which of them have changed. */
function removeRun(derivation: Derivation, run: RunRow): void {
  const { db } = derivation;
  derivation.staleOwners("SELECT slice FROM slice_runs WHERE run = ?", run.id);
  derivation.announce([run.name, run.parent].filter(isDefined));
  derivation.runTags.put(run.id, JSON.parse(run.tags) as TagList, false);
  derivation.staleRunLinks.put(run.id, true);
  for (const table of ["run_files", "run_claims", "slice_runs"]) {
    db.run(`DELETE FROM ${table} WHERE run = ?`, run.id);
  }
  db.run("DELETE FROM runs WHERE id = ?", run.id);
  syncTerm(derivation, run.name);
}

/** Runs of one name share a term, which the earliest gives its title. */
function syncTerm({ db, project }: Derivation, name: string): void {
  const sql = `SELECT coalesce(summary ->> '$.agent.value', '') FROM runs
    WHERE name = ? AND project = ? ORDER BY first_time, +thread LIMIT 1`;
  const title = db.value<string>(sql, name, project);
  if (title === undefined) removeTerm(db, { kind: "run", name, project });
  else putTerm(db, { kind: "run", name, project, title });
}

function addRun(
  derivation: Derivation,
  run: MergedRun,
  { thread, calls }: Component,
  earlierId?: number,
): void {
  const { db, project } = derivation;
  const { summary } = run;
  const id = earlierId ?? db.value<number>("SELECT coalesce(max(id), 0) + 1 FROM runs")!;
  const [first, last] = [summary.started, summary.ended].map((time) => timeOf(valueOf(time)));
  const { actions, days } = putCalls(calls, id, run.calls);
  for (const time of [first, last].filter(isDefined)) days.add(dayOf(time));
  const tags = runTags(project, summary, [...actions], [...days]);
  db.run(
    `INSERT INTO runs (id, project, name, parent, thread, first_time, last_time, position, tags, summary)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    [id, project, summary.id, summary.parent, thread, first ?? null, last ?? null],
    [first === undefined ? UNDATED : -first, JSON.stringify(tags), JSON.stringify(summary)],
  );
  derivation.runTags.put(id, tags, true);
  derivation.staleRunLinks.put(id, true);
  syncTerm(derivation, summary.id);

  // A log that was copied or moved counts once, but a reference may name any of its paths.
  const files = unique([...run.files, ...otherPathsOf(db, run.rows)]);
  for (const path of files) db.run("INSERT INTO run_files VALUES (?, ?)", id, path);
  for (const { slice, source } of run.claims) {
    db.run("INSERT OR IGNORE INTO run_claims VALUES (?, ?, ?)", id, slice, source);
    derivation.staleSlices.add(slice);
  }
  derivation.announce([summary.id, summary.parent].filter(isDefined));
}

/** Gives what the calls are like, and their days. */
function putCalls(writer: CallWriter, run: number, calls: MergedRun["calls"]) {
  const found = { actions: new Set<ActionFacts>(), days: new Set<number>() };
  for (const call of calls) {
    writer.put(run, call);
    found.actions.add(call.facts);
    if (call.time !== undefined) found.days.add(dayOf(call.time));
  }
  return found;
}
