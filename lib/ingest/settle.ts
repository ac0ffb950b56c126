import { groupBy } from "@/lib/model/collections";
import type { Database } from "@/lib/store/database";
import { Standing } from "@/lib/store/rows";
import { type Settled, type Sighting, type Version, versionsAmong } from "./standing";

const SIGHTINGS = `
  SELECT r.id, r.project, f.path, r.place, r.kind, r.identity, r.version, r.time, r.shape,
    hex(r.hash) AS hash, r.ingest, r.presence, r.standing, r.original, r.occurrence, r.contested,
    r.versions, r.id IN temp.touched AS touched
  FROM records r CROSS JOIN files f ON f.id = r.file WHERE r.name = ?`;

export interface Settlement {
  /** New rows that repeat a record already stored. */
  repeats: number;
  superseded: number;
}

/** Works out copies, edits and duplicates among the rows from `firstRow` on and those touched. */
export function settle(db: Database, firstRow: number): Settlement {
  noteNamesakes(db, firstRow);
  const settlement = { repeats: 0, superseded: 0 };
  for (const names of db.pages<string>("temp.namesakes", "name")) {
    for (const name of names) {
      const byProject = groupBy(db.all<Sighting>(SIGHTINGS, name), (row) => row.project);
      // Only one project is derived again, so the rows of the others must be left untouched.
      for (const versions of [...byProject.values()].map(versionsAmong)) {
        const anyHasChanged = versions.some(hasChanged);
        for (const version of versions) {
          count(version, firstRow, settlement);
          save(db, version, firstRow, anyHasChanged);
        }
      }
    }
  }
  return settlement;
}

/** Has the next `settle` look again at every row that is not plainly current. */
export function unsettleAll(db: Database): void {
  db.run(
    `INSERT OR IGNORE INTO temp.touched
     SELECT id FROM records WHERE standing OR contested OR versions OR occurrence`,
  );
}

/** Most names have one row, and such a row is current as it is inserted. */
function noteNamesakes(db: Database, firstRow: number): void {
  const lastRow = db.value<number | null>("SELECT max(id) FROM records") ?? 0;
  // One pass over the index beats a search for each new row, unless the new rows are few.
  const shared =
    lastRow - firstRow > lastRow / 8
      ? "SELECT name FROM records GROUP BY name HAVING count(*) > 1 AND max(id) >= @firstRow"
      : `SELECT name FROM records r NOT INDEXED WHERE id >= @firstRow
         AND EXISTS (SELECT 1 FROM records o WHERE o.name = r.name AND o.id <> r.id)`;
  db.run(
    `INSERT INTO temp.namesakes ${shared}
     UNION SELECT name FROM temp.touched t CROSS JOIN records r ON r.id = t.record`,
    { firstRow },
  );
}

function count({ sightings, settled }: Version, firstRow: number, settlement: Settlement): void {
  const added = sightings.filter((row) => row.id >= firstRow).length;
  settlement.repeats += added === sightings.length ? added - 1 : added;
  const counted = sightings.some((row) => row.id < firstRow && row.standing === Standing.current);
  if (counted && settled.standing === Standing.superseded) settlement.superseded += 1;
}

/** Whether there is more to it than a copy that came or went. */
function hasChanged({ sightings: [first], settled }: Version): boolean {
  return first.touched === 1 || !isSettledAs(first, settled);
}

function isSettledAs(row: Sighting, settled: Settled): boolean {
  return Object.entries(settled).every(([key, value]) => row[key as keyof Settled] === value);
}

function save(db: Database, version: Version, firstRow: number, anyHasChanged: boolean): void {
  const { sightings, settled } = version;
  const [first] = sightings;
  const asCopy = { ...settled, standing: Standing.copy, original: first.id };
  for (const row of sightings) {
    const next: Settled = row === first ? settled : asCopy;
    const isSame = isSettledAs(row, next);
    // Whatever cites a record with versions also cites those.
    if (row.id < firstRow && (!isSame || (next.versions !== 0 && anyHasChanged))) {
      db.run("INSERT OR IGNORE INTO temp.touched VALUES (?)", row.id);
    }
    if (isSame) continue;
    db.run(
      `UPDATE records SET standing = @standing, original = @original, occurrence = @occurrence,
         contested = @contested, versions = @versions
       WHERE id = @id`,
      { ...next, id: row.id },
    );
  }
}
