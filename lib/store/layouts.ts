import { memoised } from "@/lib/model/collections";
import type { Database } from "./database";

// Indented records of one kind mostly have their fields on the same lines, so that is stored once.

/** A longer tree is that of a list, and seldom recurs. */
const LONGEST_SHARED = 1024;
const MOST_CACHED = 10_000;

/** SQL for the `LineTree` of a record, as JSON. */
export function lineTreeIn(record: string): string {
  return `coalesce((SELECT lines FROM layouts WHERE id = ${record}.lines), ${record}.lines)`;
}

/** Gives the function from a tree to what `records.lines` holds for it. */
export function layoutWriter(db: Database) {
  const idOf = memoised(MOST_CACHED, (lines: string) => {
    const id = db.value<number>("SELECT id FROM layouts WHERE lines = ?", lines);
    return id ?? db.insert("INSERT INTO layouts (lines) VALUES (?)", lines);
  });
  return (lines: string | null): string | number | null =>
    lines === null || lines.length > LONGEST_SHARED ? lines : idOf(lines);
}
