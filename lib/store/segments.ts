import type { Database } from "./database";

/** The bytes of a file that one ingest or one watch read. A file that grew can have many. */
export interface Segment {
  start: number;
  end: number;
  sha256: string;
}

/** In order. With `most`, only the last ones. */
export function segmentsOf(db: Database, file: number, most = -1): Segment[] {
  const sql = "SELECT start, end, sha256 FROM segments WHERE file = ? ORDER BY start DESC LIMIT ?";
  return db.all<Segment>(sql, file, most).reverse();
}

/** It takes the place of one with the same start, which it lengthens. */
export function addSegment(db: Database, file: number, { start, end, sha256 }: Segment): void {
  db.run("INSERT OR REPLACE INTO segments VALUES (?, ?, ?, ?)", file, start, end, sha256);
}

export function removeSegments(db: Database, file: number): void {
  db.run("DELETE FROM segments WHERE file = ?", file);
}
