import type { Database } from "./database";

/** Passing over this many rows of other projects costs no more than starting a new span. */
const WIDEST_GAP = 500;

export interface RowSpan {
  first: number;
  last: number;
}

/** Spans that hold all of a project's rows from `firstRow` on, and few of any other. In order. */
export function rowSpansOf(db: Database, project: string, firstRow: number): RowSpan[] {
  const blocks = db.iterate<RowSpan>(
    `SELECT b.first_row AS first, b.last_row AS last FROM blocks b CROSS JOIN files f ON f.id = b.file
     WHERE b.last_row >= ? AND f.project = ? ORDER BY b.last_row`,
    [firstRow, project],
  );
  const spans: RowSpan[] = [];
  for (const block of blocks) {
    const latest = spans.at(-1);
    if (latest && block.first - latest.last <= WIDEST_GAP) latest.last = block.last;
    else spans.push(block);
  }
  return spans;
}
