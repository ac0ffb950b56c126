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

/** Whether they leave out no byte of a file of this size. */
export function spanWhole(segments: Segment[], size: number): boolean {
  return (
    segments.length > 0 && segments.reduce((sum, { start, end }) => sum + end - start, 0) === size
  );
}

/** It takes the place of those that it covers. */
export function addSegment(db: Database, file: number, { start, end, sha256 }: Segment): void {
  removeSegments(db, file, start);
  db.run("INSERT INTO segments VALUES (?, ?, ?, ?)", file, start, end, sha256);
}

export function removeSegments(db: Database, file: number, from = 0): void {
  db.run("DELETE FROM segments WHERE file = ? AND start >= ?", file, from);
}
