import type { Database } from "@/lib/store/database";
import { readFacets, type TalliedFacet } from "@/lib/store/facets";
import { lastEntry, type LedgerEntry } from "@/lib/store/ledger";

interface Reading {
  entry?: LedgerEntry;
  facets: Map<number, TalliedFacet>;
}

const readings = new WeakMap<Database, Reading>();

/** By id. Most ingests change few facets, so only those are read again, as new objects. */
export function currentFacets(db: Database): Map<number, TalliedFacet> {
  const { entry, facets }: Reading = earlierReading(db) ?? { facets: new Map() };
  for (const facet of readFacets(db, "entry > ?", entry?.id ?? 0)) facets.set(facet.id, facet);
  if (facets.size !== db.value("SELECT count(*) FROM facets")) {
    const stored = new Set(db.column<number>("SELECT id FROM facets"));
    for (const id of facets.keys()) if (!stored.has(id)) facets.delete(id);
  }
  readings.set(db, { entry: lastEntry(db), facets });
  return facets;
}

/** It is of no use if a backup has been restored since. */
function earlierReading(db: Database): Reading | undefined {
  const reading = readings.get(db);
  const sql = "SELECT 1 FROM ledger WHERE id = @id AND hash = unhex(@hash)";
  return reading?.entry && db.value(sql, reading.entry) ? reading : undefined;
}
