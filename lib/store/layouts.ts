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

export class Layouts {
  private readonly idOf = memoised(MOST_CACHED, (lines: string) => {
    const id = this.db.value<number>("SELECT id FROM layouts WHERE lines = ?", lines);
    return id ?? this.db.insert("INSERT INTO layouts (lines) VALUES (?)", lines);
  });

  constructor(private readonly db: Database) {}

  /** What `records.lines` holds for a tree. */
  store = (lines: string | null): string | number | null =>
    lines === null || lines.length > LONGEST_SHARED ? lines : this.idOf(lines);
}
