import type { Database } from "@/lib/store/database";
import { damaged } from "@/lib/store/failures";
import { ENTRIES, entryHash, type LedgerEntry } from "@/lib/store/ledger";
import { readOnce } from "@/lib/store/open";
import { type Block, BlockChecker, LIVE_BLOCKS, type Tampering } from "./block";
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
  const chain = recomputeChain(db, notedHead?.toLowerCase());
  const messages = [...chain.faults, ...retirementFaults(db)];
  const faults = [...messages.map((message) => ledgerFault(db, message)), ...recordFaults(db)];
  if (notedHead !== undefined && chain.noted === null) {
    faults.push(
      ledgerFault(db, "the noted head is not in the chain: it was rewritten or cut short"),
    );
  }
  return {
    ok: faults.length === 0,
    head: chain.head || null,
    entries: chain.entries,
    records: db.value<number>("SELECT count(*) FROM records") ?? 0,
    noted_entry: notedHead === undefined ? undefined : chain.noted,
    faults,
    sources: changedSources(db),
  };
}

/** An entry at a time, since a watch makes millions. */
function recomputeChain(db: Database, notedHead: string | undefined) {
  const chain = { head: "", entries: 0, noted: null as number | null, faults: [] as string[] };
  let storedHead = "";
  for (const entry of db.iterate<LedgerEntry>(`${ENTRIES} ORDER BY id`)) {
    // Judged against the stored hash before it, so that one change is reported once.
    const expected = entryHash(db, entry, storedHead);
    if (expected !== entry.hash) {
      chain.faults.push(`ledger entry ${entry.id} does not match what it sealed`);
    }
    chain.head = chain.head === storedHead ? expected : entryHash(db, entry, chain.head);
    chain.entries += 1;
    if (chain.head === notedHead) chain.noted = entry.id;
    storedHead = entry.hash;
  }
  const lost = "SELECT DISTINCT entry FROM blocks WHERE entry NOT IN (SELECT id FROM ledger)";
  for (const id of db.column<number>(lost)) chain.faults.push(`ledger entry ${id} was removed`);
  return chain;
}

/** A block may be without its records only if an entry of `forget` says so. */
function retirementFaults(db: Database): string[] {
  const forgets = "SELECT id, forgotten FROM ledger WHERE json_valid(forgotten)";
  const afterTampering = db.column<number>(`${forgets} AND forgotten ->> 'faults_found'`);
  const emptied = db.column<number>(
    `SELECT id FROM blocks WHERE file IS NULL AND id NOT IN (
       SELECT j.value FROM (${forgets}), json_each(forgotten, '$.retired_blocks') j
       WHERE j.type = 'integer')`,
  );
  return [
    ...afterTampering.map((id) => `forget (entry ${id}) found records that were already altered`),
    ...emptied.map((id) => `block ${id} was emptied with no entry of forget`),
  ];
}

function* recordFaults(db: Database): Generator<Tampering> {
  const checker = new BlockChecker(db);
  let sealedUpTo = -Infinity;
  for (const block of db.iterate<Block>(`${LIVE_BLOCKS} ORDER BY b.last_row`)) {
    if (block.first_row > sealedUpTo + 1) yield* strays(db, sealedUpTo, block.first_row);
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
