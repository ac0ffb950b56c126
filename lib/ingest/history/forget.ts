import { resolve } from "node:path";
import { Refusal } from "@/lib/model/problem";
import { isoTime } from "@/lib/model/time";
import type { Database } from "@/lib/store/database";
import { type FileRow, filesUnder, RECORDS_OF_FILE } from "@/lib/store/files";
import { addBlock, appendEntry, nextEntryId, nextRow, sealOf } from "@/lib/store/ledger";
import { readOnce } from "@/lib/store/open";
import { rebuild } from "../derive/derive";
import { settle, unsettleAll } from "../settle";
import type { Progress } from "../summary";
import { inTransaction } from "../transaction";
import { realPathOf } from "../walk";
import { type Block, BlockChecker, LIVE_BLOCKS } from "./block";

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

export async function forget(
  options: ForgetOptions,
  report: (progress: Progress) => void = () => {},
) {
  const planned = readOnce(options.database, (db) => lossesOf(db, options));
  if (options.dryRun) return summaryOf(planned);
  if (planned.length === 0) {
    // An earlier forget may have been stopped before it had compacted the file.
    return inTransaction(options.database, report, () => summaryOf(planned), compact);
  }

  const remove = (db: Database): Forgotten => {
    db.pragma("secure_delete = on");
    const losses = lossesOf(db, options);
    const entry = removeRecords(db, losses, options.before);
    removeLeftovers(db);
    unsettleAll(db);
    settle(db, nextRow(db));
    rebuild(db, report);
    // Deleting from a full-text index only adds tombstones, which still hold the words.
    db.run("INSERT INTO search (search) VALUES ('rebuild')");
    return { ...summaryOf(losses), head: appendEntry(db, entry) };
  };
  return inTransaction(options.database, report, remove, compact);
}

function lossesOf(db: Database, { project, source, before }: ForgetOptions): Loss[] {
  const files =
    source === undefined
      ? db.all<FileRow>("SELECT * FROM files WHERE project = coalesce(?, project)", project ?? null)
      : filesUnder(db, realPathOf(resolve(source)), project);
  return files.flatMap(({ id, path, project, gone }) => {
    const { doomed, stored } = db.get<{ doomed: number; stored: number }>(
      `SELECT count(*) FILTER (WHERE ${IS_DOOMED}) AS doomed, count(*) AS stored FROM ${RECORDS_OF_FILE}`,
      id,
      { before },
    )!;
    if (before !== undefined && doomed === 0) return [];
    // A file that is still there stays known, or the next ingest would bring its records back.
    const whole = before === undefined || (doomed === stored && gone === 1);
    return { id, file: path, project, records: doomed, whole };
  });
}

function summaryOf(losses: Loss[]): Forgotten {
  const records = losses.reduce((sum, loss) => sum + loss.records, 0);
  return { records, files: losses.map(({ id, ...loss }) => loss) };
}

/** A block that loses records keeps only its digest. Its survivors are sealed in a new one. */
function removeRecords(db: Database, losses: Loss[], before: number | undefined): ForgetEntry {
  const checker = new BlockChecker(db);
  const entry: ForgetEntry = {
    records: summaryOf(losses).records,
    files: losses.length,
    before: before === undefined ? undefined : isoTime(before),
    retired_blocks: [],
    faults_found: 0,
  };
  for (const loss of losses) {
    for (const id of blocksToRetire(db, loss, before)) {
      const block = db.get<Block>(`${LIVE_BLOCKS} AND b.id = ?`, id)!;
      const { rows, faults } = checker.check(block);
      const sql = `DELETE FROM records AS r
        WHERE id BETWEEN @first_row AND @last_row AND ${IS_DOOMED} RETURNING id`;
      const removed = new Set(db.column<number>(sql, { ...block, before }));

      db.run("UPDATE blocks SET file = NULL, manifest = NULL WHERE id = ?", block.id);
      entry.retired_blocks.push(block.id);
      entry.faults_found += faults.length;
      const survivors = rows.filter((row) => !removed.has(row.id));
      if (!survivors[0]) continue;
      const file = { ...block, id: block.file };
      addBlock(db, nextEntryId(db), file, survivors[0].id, sealOf(survivors));
    }
    if (loss.whole) db.run("DELETE FROM files WHERE id = ?", loss.id);
    else recountFile(db, loss.id);
  }
  return entry;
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
    DELETE FROM shapes WHERE id NOT IN (SELECT shape FROM records WHERE shape IS NOT NULL);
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
