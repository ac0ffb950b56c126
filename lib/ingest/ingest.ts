import { realpathSync } from "node:fs";
import { DEFAULT_PROJECT } from "@/lib/model/project";
import type { Database } from "@/lib/store/database";
import { appendEntry, lastEntry, nextEntryId } from "@/lib/store/ledger";
import { RecordWriter } from "@/lib/store/record-writer";
import { writeSetting } from "@/lib/store/settings";
import { Shapes } from "@/lib/store/shapes";
import { deriveChanges, rebuild } from "./derive/derive";
import { settle, unsettleAll } from "./settle";
import { storeFiles } from "./store-files";
import { emptySummary, type IngestSummary, type Report } from "./summary";
import { inTransaction } from "./transaction";
import { noticeUpgrade } from "./upgrade";
import { rootOf } from "./walk";

export interface IngestOptions {
  database: string;
  paths: string[];
  /** The real paths of watched files and folders that are no longer there. */
  lost?: string[];
  /** The real paths that a watch saw change since it left the ledger at this head. */
  since?: { head: string; changed: string[] };
  /** Real paths that are taken to be absent. */
  leftOut?: string[];
  project?: string;
  config?: string;
  /** Derive links, findings and counts again from the stored records. */
  rebuild?: boolean;
  /** The files are being watched: a half-written last line waits, and no news leaves no entry. */
  live?: boolean;
  /** Label the database as synthetic. */
  demo?: boolean;
}

/** Reads files into the database. It is one transaction: all of it is stored, or none. */
export async function ingest(
  options: IngestOptions,
  report: Report = () => {},
): Promise<IngestSummary> {
  const roots = options.paths.map(rootOf);
  const config = options.config === undefined ? undefined : rootOf(options.config);
  const project = options.project ?? DEFAULT_PROJECT;
  const named = [...roots, ...(config ? [config] : [])].map(({ path }) => path);
  const everything = [...named, ...(options.lost ?? [])];

  return inTransaction(options.database, report, async (db: Database) => {
    const entry = nextEntryId(db);
    const writer = new RecordWriter(db, new Shapes(db), entry);
    const context = { db, writer, project, ingest: entry, awaitsEnd: options.live === true };
    const summary = emptySummary();
    const { since, leftOut } = options;
    // Whatever else has written to the database may have removed files from it.
    const starts = since && since.head === lastEntry(db)?.hash ? since.changed : everything;
    const area = { roots, config, database: realpathSync(db.path), starts, leftOut };
    const isUpgraded = noticeUpgrade(db);
    // Walked under the lock, so that an ingest that had to wait does not store a stale view.
    await storeFiles(context, area, summary, report);
    const hasNews = db.value("SELECT 1 FROM temp.changed_files") !== undefined;
    const rebuilds = options.rebuild || isUpgraded;
    const isIdle = !rebuilds && !hasNews;
    if (!isIdle) report({ phase: "linking", done: 0, total: 0 });

    if (options.rebuild) unsettleAll(db);
    const { repeats, superseded } = settle(db, writer.firstRow);
    summary.records.added = writer.nextRow - writer.firstRow - repeats;
    summary.records.unchanged += writer.seenAgain + repeats;
    summary.records.superseded = superseded;

    const changes = { project, firstRow: writer.firstRow };
    if (rebuilds) Object.assign(summary.work, rebuild(db, report));
    else if (hasNews) Object.assign(summary.work, deriveChanges(db, changes, report));
    if (options.demo) writeSetting(db, "demo", "true");

    if (!isIdle || !options.live) appendEntry(db);
    return { ...summary, head: lastEntry(db)?.hash ?? "" };
  });
}
