import type { Database } from "@/lib/store/database";
import { DERIVED_TABLE_NAMES } from "@/lib/store/schema/derived";
import { readSetting, writeSetting } from "@/lib/store/settings";
import { flushTerms, putTermsOfChangedFiles } from "@/lib/store/terms";
import { tuneEngine } from "../engine";
import type { IngestSummary, Report } from "../summary";
import { markStale } from "./changes";
import type { ShapeResults } from "./checks";
import { Derivation } from "./derivation";
import { tagChangedFiles } from "./file-tags";
import { Lockstep } from "./lockstep";
import { deriveLoneRecord } from "./lone-record";
import { syncNameTerms } from "./name-terms";
import { markRepeats } from "./repeats";
import { tagRunLinks } from "./run-link-tags";
import { deriveRuns } from "./runs";
import { deriveSlice } from "./slice";
import { deriveUnlinkedFindings, placeUnlinked } from "./unlinked";

/** The build sets this to a digest of the rules and the code that feeds them. */
const DERIVATION_VERSION = process.env.OBSERVATORY_DERIVATION ?? "source";

/** In slices and lone records. A long reading tunes V8 too, but a rebuild may read nothing. */
const WORTH_TUNING = 1000;

export interface Changes {
  project: string;
  firstRow: number;
}

type Work = Omit<IngestSummary["work"], "bytes_read">;

export function isDerivationCurrent(db: Database): boolean {
  return readSetting(db, "derivation") === DERIVATION_VERSION;
}

/** Derives everything again, from the stored records alone. */
export function rebuild(db: Database, report: Report): Work {
  for (const table of [...DERIVED_TABLE_NAMES, "temp.touched"]) db.run(`DELETE FROM ${table}`);
  const restoreIndexes = db.dropIndexes("findings_in_order", "findings_held");
  const total = { slices_derived: 0, runs_derived: 0 };
  for (const project of db.column<string>("SELECT DISTINCT project FROM files")) {
    db.run("DELETE FROM temp.changed_files");
    db.run("INSERT INTO temp.changed_files SELECT id FROM files WHERE project = ?", project);
    const work = deriveChanges(db, { project, firstRow: 1 }, report);
    total.slices_derived += work.slices_derived;
    total.runs_derived += work.runs_derived;
  }
  restoreIndexes();
  writeSetting(db, "derivation", DERIVATION_VERSION);
  return total;
}

/** Derives again what the changes bear on, and nothing else. */
export function deriveChanges(db: Database, { project, firstRow }: Changes, report: Report): Work {
  const derivation = new Derivation(db, project, firstRow);
  const { staleThreads, staleSlices, staleRecords } = derivation;
  const known: ShapeResults = new Map();
  db.run("DELETE FROM temp.unsettled");
  markStale(derivation);
  derivation.decisions.removeFormer();

  // A bitset is too slow to count at every step.
  let records = staleRecords.size;
  let done = 0;
  const advance = () => {
    const total = staleThreads.size + staleSlices.size + records;
    report({ phase: "linking", done: done++, total });
  };
  if (staleSlices.size + records >= WORTH_TUNING) tuneEngine();
  const runs = deriveRuns(derivation, advance);
  const lockstep = new Lockstep(db, advance);
  lockstep.run(staleSlices, (name) => deriveSlice(derivation, name, known));
  records = staleRecords.size;
  lockstep.run(staleRecords.ids(), (row) => deriveLoneRecord(derivation, row));

  report({ phase: "indexing", done: 0, total: 0 });
  derivation.arrivals.flush();
  placeUnlinked(derivation, known);
  markRepeats(derivation);
  flushRollUps(derivation);
  deriveUnlinkedFindings(derivation);

  tagChangedFiles(db);
  putTermsOfChangedFiles(db, project);
  syncNameTerms(db);
  flushTerms(db);
  return { slices_derived: staleSlices.size, runs_derived: runs };
}

function flushRollUps(derivation: Derivation): void {
  const { facets, runTags, sliceTags, loneTags, decisions } = derivation;
  tagRunLinks(derivation);
  for (const rollUp of [facets, runTags, sliceTags, loneTags, decisions]) rollUp.flush();
}
