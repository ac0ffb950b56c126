import { memoised } from "@/lib/model/collections";
import type { Json } from "@/lib/model/json";
import type { Stated } from "@/lib/model/log-facts";
import type { LogLine } from "@/lib/model/run";
import type { Database } from "@/lib/store/database";
import { Standing } from "@/lib/store/rows";

/** A run is merged in memory. Past this many lines, it pays to hold each repeated value once. */
const MANY_LINES = 10_000;
const RECENT_VALUES = 4096;

export const IN_THREADS = "IN (SELECT value FROM json_each(@threads))";

interface LineRow {
  row: number;
  file: number;
  line: number;
  shift: number;
  time: number | null;
  text: string;
}

/** The lines of some threads, given as a JSON list. Nothing may be written until the last is read. */
export function* linesOf(db: Database, scope: { project: string; threads: string }) {
  const rows = db.iterate<LineRow>(
    `SELECT r.id AS row, r.file, r.line, r.shift, r.time, r.facts AS text FROM records r
     WHERE r.thread ${IN_THREADS} AND r.project = @project AND r.standing = ${Standing.current}
       AND r.facts IS NOT NULL`,
    scope,
  );
  const pathOf = memoised(Infinity, (file: number) => {
    return db.value<string>("SELECT path FROM files WHERE id = ?", file) ?? "";
  });
  const recent = new RecentValues();
  let count = 0;
  for (const { row, file: id, line, shift, time, text } of rows) {
    const file = pathOf(id);
    const facts = JSON.parse(text) as Json;
    if (++count > MANY_LINES) recent.shareParts(facts);
    yield { row, file, line, shift, time: time ?? undefined, facts } satisfies LogLine;
  }
}

/** Swaps texts, and values with their pointers, for equal ones that were met a moment ago. */
class RecentValues {
  private readonly text = memoised(RECENT_VALUES, (text: string) => text);
  private readonly statedAt = memoised(RECENT_VALUES, (pointer: string) =>
    memoised(RECENT_VALUES, (value: Json): Json => [value, pointer]),
  );

  shareParts(value: Json): void {
    if (typeof value !== "object" || value === null) return;
    const holder = value as Record<string, Json>;
    for (const key of Object.keys(holder)) {
      const part = holder[key]!;
      if (typeof part === "string") holder[key] = this.text(part);
      else if (isStated(part)) holder[key] = this.statedAt(part[1])(part[0]);
      else this.shareParts(part);
    }
  }
}

function isStated(value: Json): value is Stated<Json> {
  return Array.isArray(value) && value.length === 2 && typeof value[1] === "string";
}
