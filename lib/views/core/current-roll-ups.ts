// Most ingests change few facets and tags, so only those are read again, as new objects.
import type { Database } from "@/lib/store/database";
import { readFacets, type TalliedFacet } from "@/lib/store/facets";
import { lastEntry, type LedgerEntry } from "@/lib/store/ledger";
import type { Members } from "@/lib/store/members";
import { readTags, type TagScope } from "@/lib/store/tags";

interface Reading {
  entry?: LedgerEntry;
  value: unknown;
}

const readings = new WeakMap<Database, Map<string, Reading>>();

/** By id. */
export function currentFacets(db: Database): Map<number, TalliedFacet> {
  return upToDate<Map<number, TalliedFacet>>(db, "facets", (since, facets = new Map()) => {
    for (const facet of readFacets(db, "entry > ?", since)) facets.set(facet.id, facet);
    if (facets.size !== db.value("SELECT count(*) FROM facets")) {
      const stored = new Set(db.column<number>("SELECT id FROM facets"));
      for (const id of facets.keys()) if (!stored.has(id)) facets.delete(id);
    }
    return facets;
  });
}

export function currentTags(db: Database, scope: TagScope, dimension: string) {
  return upToDate<Map<string, Members>>(db, `${scope} ${dimension}`, (since, known) =>
    readTags(db, scope, dimension, { since, known }),
  );
}

/** `update` is given what it gave last time, and the entry of the ledger that was the last then. */
function upToDate<T>(db: Database, key: string, update: (since: number, earlier?: T) => T): T {
  const ofDatabase = readings.get(db) ?? new Map<string, Reading>();
  readings.set(db, ofDatabase);
  const { entry, value: earlier } = ofDatabase.get(key) ?? {};
  const value = entry && isInLedger(db, entry) ? update(entry.id, earlier as T) : update(0);
  ofDatabase.set(key, { entry: lastEntry(db), value });
  return value;
}

/** It is not, if a backup has been restored since. */
function isInLedger(db: Database, entry: LedgerEntry): boolean {
  return db.value("SELECT 1 FROM ledger WHERE id = @id AND hash = unhex(@hash)", entry) === 1;
}
