import { memoised } from "@/lib/model/collections";
import type { Json } from "@/lib/model/json";
import type { Stated } from "@/lib/model/log-facts";
import type { LogLine } from "@/lib/model/run";
import type { Database } from "@/lib/store/database";
import { Standing } from "@/lib/store/rows";

/** A run is merged in memory. Past this many lines, it pays to hold each repeated value once. */
const MANY_LINES = 10_000;
const RECENT_VALUES = 4096;
const LINES_PER_PAGE = 2000;

const NEXT_PAGE = `
  SELECT id AS row, file, line, shift, time, facts AS text FROM records
  WHERE thread = @thread AND id > @after AND project = @project AND standing = ${Standing.current}
    AND facts IS NOT NULL
  ORDER BY id LIMIT ${LINES_PER_PAGE}`;

interface LineRow {
  row: number;
  file: number;
  line: number;
  shift: number;
  time: number | null;
  text: string;
}

export function* linesOf(db: Database, project: string, threads: string[]) {
  const pathOf = memoised(Infinity, (file: number) => {
    return db.value<string>("SELECT path FROM files WHERE id = ?", file) ?? "";
  });
  const recent = new RecentValues();
  let count = 0;
  for (const { row, file: id, line, shift, time, text } of rowsOf(db, project, threads)) {
    const file = pathOf(id);
    const facts = JSON.parse(text) as Json;
    if (++count > MANY_LINES) recent.shareParts(facts);
    yield { row, file, line, shift, time: time ?? undefined, facts } satisfies LogLine;
  }
}

/** A page at a time, which is a third quicker than a row at a time. */
function* rowsOf(db: Database, project: string, threads: string[]): Generator<LineRow> {
  for (const thread of threads) {
    let page: LineRow[] = [];
    do {
      page = db.all<LineRow>(NEXT_PAGE, { project, thread, after: page.at(-1)?.row ?? 0 });
      yield* page;
    } while (page.length === LINES_PER_PAGE);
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
