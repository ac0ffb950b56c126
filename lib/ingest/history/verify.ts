import type { Database } from "@/lib/store/database";
import { damaged } from "@/lib/store/failures";
import { entryHash, type LedgerEntry } from "@/lib/store/ledger";
import { readOnce } from "@/lib/store/open";
import { type Block, BlockChecker, LIVE_BLOCKS, parsed, type Tampering } from "./block";
import type { ForgetEntry } from "./forget";
import { changedSources, type SourceChange } from "./sources";

export interface Verification {
  ok: boolean;
  head: string | null;
  entries: number;
  records: number;
  /** With a noted head: the entry that it is the hash of, or null if the chain has none. */
  noted_entry?: number | null;
  faults: Tampering[];
  /** Logs rotate and grow, so these are told and are no fault of the database. */
  sources: SourceChange[];
}

export function verify(path: string, notedHead?: string): Verification {
  return readOnce(path, (db) => verifySnapshot(db, notedHead));
}

function verifySnapshot(db: Database, notedHead: string | undefined): Verification {
  if (db.pragma("quick_check(1)") !== "ok") throw damaged(db.path);
  const entries = db.all<LedgerEntry>("SELECT * FROM ledger ORDER BY id");
  const { hashes, faults: chainFaults } = recomputeChain(db, entries);
  const faults = [...chainFaults, ...retirementFaults(db, entries), ...recordFaults(db)];

  const noted = entries[hashes.indexOf(notedHead?.toLowerCase() ?? "")]?.id ?? null;
  if (notedHead !== undefined && noted === null) {
    faults.push(
      ledgerFault(db, "the noted head is not in the chain: it was rewritten or cut short"),
    );
  }
  return {
    ok: faults.length === 0,
    head: hashes.at(-1) ?? null,
    entries: entries.length,
    records: db.value<number>("SELECT count(*) FROM records") ?? 0,
    noted_entry: notedHead === undefined ? undefined : noted,
    faults,
    sources: changedSources(db),
  };
}

function recomputeChain(db: Database, entries: LedgerEntry[]) {
  const hashes: string[] = [];
  const faults: Tampering[] = [];
  entries.forEach((entry, index) => {
    hashes.push(entryHash(db, entry, hashes.at(-1) ?? ""));
    // Judged against the stored hash before it, so that one change is reported once.
    if (entryHash(db, entry, entries[index - 1]?.hash ?? "") === entry.hash) return;
    faults.push(ledgerFault(db, `ledger entry ${entry.id} does not match what it sealed`));
  });
  const lost = "SELECT DISTINCT entry FROM blocks WHERE entry NOT IN (SELECT id FROM ledger)";
  for (const entry of db.column<number>(lost)) {
    faults.push(ledgerFault(db, `ledger entry ${entry} was removed`));
  }
  return { hashes, faults };
}

/** A block may be without its records only if an entry of `forget` says so. */
function retirementFaults(db: Database, entries: LedgerEntry[]): Tampering[] {
  const faults: Tampering[] = [];
  const retired = new Set<number>();
  for (const { id, type, summary } of entries) {
    const forgotten = type === "forget" ? parsed<ForgetEntry>(summary) : undefined;
    for (const block of forgotten?.retired_blocks ?? []) retired.add(block);
    if (!forgotten?.faults_found) continue;
    faults.push(ledgerFault(db, `forget (entry ${id}) found records that were already altered`));
  }
  for (const block of db.column<number>("SELECT id FROM blocks WHERE file IS NULL")) {
    if (retired.has(block)) continue;
    faults.push(ledgerFault(db, `block ${block} was emptied with no entry of forget`));
  }
  return faults;
}

function* recordFaults(db: Database): Generator<Tampering> {
  const checker = new BlockChecker(db);
  let sealedUpTo = -Infinity;
  for (const block of db.iterate<Block>(`${LIVE_BLOCKS} ORDER BY b.last_row`)) {
    yield* strays(db, sealedUpTo, block.first_row);
    yield* checker.check(block).faults;
    sealedUpTo = block.last_row;
  }
  yield* strays(db, sealedUpTo, Infinity);
}

function strays(db: Database, after: number, before: number): Tampering[] {
  return db.all<Tampering>(
    `SELECT 'added' AS what, coalesce(f.path, '(unknown file)') AS file, r.line, r.name AS record,
       'record ' || r.name || ' is in no ledger entry' AS message
     FROM records r LEFT JOIN files f ON f.id = r.file WHERE r.id > ? AND r.id < ?`,
    [after, before],
  );
}

function ledgerFault(db: Database, message: string): Tampering {
  return { what: "ledger", file: db.path, line: null, record: null, message };
}
