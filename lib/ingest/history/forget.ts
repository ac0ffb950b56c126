import { resolve } from "node:path";
import { Refusal } from "@/lib/model/problem";
import { isoTime } from "@/lib/model/time";
import type { Database } from "@/lib/store/database";
import { type FileRow, filesUnder, RECORDS_OF_FILE } from "@/lib/store/files";
import { appendEntry, nextRow } from "@/lib/store/ledger";
import { RECORDS_EVER_IN_FILE } from "@/lib/store/lots";
import { readOnce } from "@/lib/store/open";
import { rebuild } from "../derive/derive";
import { settle, unsettleAll } from "../settle";
import type { Report } from "../summary";
import { inTransaction } from "../transaction";
import { noticeUpgrade } from "../upgrade";
import { realPathOf } from "../walk";
import { pathsWithRemains } from "./remains";
import { Retirement } from "./retirement";

/** What is given must all hold of a record for it to go. */
export interface ForgetOptions {
  database: string;
  project?: string;
  source?: string;
  before?: number;
  dryRun?: boolean;
}

export interface Forgotten {
  records: number;
  /** The files that lose records, and whether they are forgotten whole. */
  files: { file: string; project: string; records: number; whole: boolean }[];
  /** Where whole sources go: the paths under which a copy or a version of their records stays. */
  remains?: string[];
  head?: string;
}

/** What the ledger says of a `forget`. It names no file and no record. */
interface ForgetEntry {
  records: number;
  files: number;
  before?: string;
  retired_blocks: number[];
  /** Sealing survivors anew would otherwise hide that they had been tampered with. */
  faults_found: number;
}

type Loss = Forgotten["files"][number] & { id: number };

const IS_DOOMED = "(@before IS NULL OR r.time < @before)";

export async function forget(options: ForgetOptions, report: Report = () => {}) {
  const planned = readOnce(options.database, (db) => planOf(db, options));
  if (options.dryRun) return planned;
  if (planned.files.length === 0) {
    // An earlier forget may have been stopped before it had compacted the file.
    return inTransaction(options.database, report, () => planned, compact);
  }

  const remove = (db: Database): Forgotten => {
    db.pragma("secure_delete = on");
    const losses = lossesOf(db, options);
    const entry = removeRecords(db, losses, options.before);
    removeLeftovers(db);
    unsettleAll(db);
    settle(db, nextRow(db));
    noticeUpgrade(db);
    rebuild(db, report);
    // Deleting from a full-text index only adds tombstones, which still hold the words.
    db.run("INSERT INTO search (search) VALUES ('rebuild')");
    return { ...planned, ...summaryOf(losses), head: appendEntry(db, entry) };
  };
  return inTransaction(options.database, report, remove, compact);
}

function planOf(db: Database, options: ForgetOptions): Forgotten {
  const losses = lossesOf(db, options);
  if (options.source === undefined || options.before !== undefined) return summaryOf(losses);
  const files = losses.map(({ id }) => id);
  return { ...summaryOf(losses), remains: pathsWithRemains(db, files) };
}

function lossesOf(db: Database, { project, source, before }: ForgetOptions): Loss[] {
  const files =
    source === undefined
      ? db.all<FileRow>("SELECT * FROM files WHERE project = coalesce(?, project)", project ?? null)
      : filesUnder(db, realPathOf(resolve(source)), project);
  const count = (rows: string, file: number) =>
    db.get<{ doomed: number; stored: number }>(
      `SELECT count(*) FILTER (WHERE ${IS_DOOMED}) AS doomed, count(*) AS stored FROM ${rows}`,
      file,
      { before },
    )!;
  const losesAll = (file: number) => {
    const { doomed, stored } = count(RECORDS_EVER_IN_FILE, file);
    return doomed > 0 && doomed === stored;
  };
  return files.flatMap(({ id, path, project, gone }) => {
    const records = count(RECORDS_OF_FILE, id).doomed;
    // A file that is still there stays known, or the next ingest would bring its records back.
    const whole = before === undefined || (gone === 1 && losesAll(id));
    return records > 0 || whole ? { id, file: path, project, records, whole } : [];
  });
}

function summaryOf(losses: Loss[]): Forgotten {
  const records = losses.reduce((sum, loss) => sum + loss.records, 0);
  return { records, files: losses.map(({ id, ...loss }) => loss) };
}

function removeRecords(db: Database, losses: Loss[], before: number | undefined): ForgetEntry {
  const retirement = new Retirement(db);
  for (const loss of losses) {
    for (const id of blocksToRetire(db, loss, before)) {
      retirement.retire(id, (block) => {
        const sql = `DELETE FROM records AS r
          WHERE id BETWEEN @first_row AND @last_row AND ${IS_DOOMED} RETURNING id`;
        return db.column<number>(sql, { ...block, before });
      });
    }
    if (!loss.whole) recountFile(db, loss.id);
  }
  retirement.removeFiles(losses.filter(({ whole }) => whole));
  return {
    records: summaryOf(losses).records,
    files: losses.length,
    before: before === undefined ? undefined : isoTime(before),
    retired_blocks: retirement.blocks,
    faults_found: retirement.faults,
  };
}

/** Ids alone, since a watched file can have a block for each of millions of records. */
function blocksToRetire(db: Database, { id, whole }: Loss, before: number | undefined): number[] {
  return db.column<number>(
    `SELECT b.id FROM blocks b WHERE b.file = @id AND (@whole OR EXISTS (
       SELECT 1 FROM records r WHERE r.id BETWEEN b.first_row AND b.last_row AND ${IS_DOOMED}))`,
    { id, whole: Number(whole), before },
  );
}

function recountFile(db: Database, file: number): void {
  db.run(
    `UPDATE files SET (records, first_time, last_time) =
       (SELECT count(*), min(r.time), max(r.time) FROM ${RECORDS_OF_FILE})
     WHERE id = ?`,
    [file, file],
  );
}

function removeLeftovers(db: Database): void {
  db.exec(`
    DELETE FROM problems WHERE file NOT IN (SELECT id FROM files);
    DELETE FROM segments WHERE file NOT IN (SELECT id FROM files);
    DELETE FROM former_files WHERE lot NOT IN (SELECT lot FROM blocks WHERE lot IS NOT NULL);
    DELETE FROM shapes WHERE id NOT IN (SELECT shape FROM records WHERE shape IS NOT NULL);
    DELETE FROM layouts WHERE id NOT IN (SELECT lines FROM records WHERE typeof(lines) = 'integer');
    DELETE FROM ties WHERE NOT EXISTS (
      SELECT 1 FROM records r WHERE r.thread = ties.thread AND r.project = ties.project);`);
}

/** Rewrites the file and empties its log, so that no old page is left in either. */
function compact(db: Database): void {
  db.pragma("busy_timeout = 600000");
  let cause;
  try {
    db.exec("VACUUM");
    if (db.pragma("wal_checkpoint(truncate)") !== 0) cause = "a reader holds the old pages";
  } catch (error) {
    cause = (error as Error).message;
  }
  if (cause === undefined) return;
  const state = `the records are removed, but their bytes may remain (${cause})`;
  throw new Refusal(`${db.path}: ${state}; run the same forget again`, 1);
}
