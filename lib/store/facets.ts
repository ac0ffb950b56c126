import { getOrCreate } from "@/lib/model/collections";
import { DAY_MS, dayOf } from "@/lib/model/time";
import type { ActionKind } from "@/lib/model/vocabulary";
import type { Database } from "./database";
import { nextEntryId } from "./ledger";
import { UNDATED } from "./rows";
import { blobOf, Tally } from "./tally";

export const UNDATED_DAY = dayOf(UNDATED);

/** Of changes to a facet on a day. They take about 40 bytes each until they are written. */
export const MOST_HELD_COUNTS = 500_000;

/** All that actions can be filtered and counted by. A value that was not recorded is absent. */
export interface Facet {
  project: string;
  kind: ActionKind | "moment";
  tool?: string;
  verdict?: string;
  status?: string;
  agent?: string;
  skill?: string;
  linked: boolean;
  /** Of its slice. `conflicted` where the slice's sources disagree. */
  vehicle?: string;
  pattern?: string;
  /** `rule result` for each rule that did not hold. */
  findings: string[];
  /** An action in several slices is a repeat in all but the first, so that it counts once. */
  repeat: boolean;
}

export interface TalliedFacet extends Facet {
  id: number;
  tally: Tally;
}

/** Those that meet an SQL condition. */
export function readFacets(
  db: Database,
  condition: string,
  ...parameters: unknown[]
): TalliedFacet[] {
  const sql = `SELECT id, facet, tally FROM facets WHERE ${condition}`;
  const rows = db.all<{ id: number; facet: string; tally: Buffer }>(sql, ...parameters);
  return rows.map(({ id, facet, tally }) =>
    Object.assign(inFull(JSON.parse(facet) as Facet), { id, tally: Tally.fromBlob(tally) }),
  );
}

/** SQL for the UTC day of a time. Integer division alone would round times before 1970 up. */
export function dayIn(column: string): string {
  return `(${column} / ${DAY_MS} - (${column} % ${DAY_MS} < 0))`;
}

/** Interns facets and keeps their tallies in step with `activity`. */
export class FacetWriter {
  private readonly ids = new Map<string, number>();
  private readonly changes = new Map<number, Map<number, number>>();
  private held = 0;
  private readonly entry: number;

  constructor(private readonly db: Database) {
    this.entry = nextEntryId(db);
  }

  idOf(facet: Facet): number {
    const key = JSON.stringify(inFull(facet));
    return getOrCreate(this.ids, key, () => {
      const id = this.db.value<number>("SELECT id FROM facets WHERE facet = ?", key);
      const insert = "INSERT INTO facets (facet, entry) VALUES (?, ?)";
      return id ?? this.db.insert(insert, key, this.entry);
    });
  }

  get(id: number): Facet {
    const text = this.db.value<string>("SELECT facet FROM facets WHERE id = ?", id);
    return JSON.parse(text ?? "{}") as Facet;
  }

  count(facet: number, day: number, change: number): void {
    const days = getOrCreate(this.changes, facet, () => new Map());
    const earlier = days.get(day);
    days.set(day, (earlier ?? 0) + change);
    if (earlier === undefined && ++this.held > MOST_HELD_COUNTS) this.addToTallies();
  }

  /** Only now may a facet with no rows go: until the end, it can be given some under its id. */
  flush(): void {
    this.addToTallies();
    this.db.run("DELETE FROM facets WHERE entry = ? AND tally = x''", this.entry);
    this.ids.clear();
  }

  private addToTallies(): void {
    const update = "UPDATE facets SET tally = ?, entry = ? WHERE id = ?";
    for (const [id, days] of this.changes) {
      const blob = this.db.value<Buffer>("SELECT tally FROM facets WHERE id = ?", id);
      for (const [day, count] of Tally.fromBlob(blob ?? Buffer.alloc(0)).counts()) {
        days.set(day, (days.get(day) ?? 0) + count);
      }
      const counts = [...days].filter(([, count]) => count !== 0).sort(([a], [b]) => a - b);
      this.db.run(update, blobOf(counts), this.entry, id);
      days.clear();
    }
    this.changes.clear();
    this.held = 0;
  }
}

/** With every key, in one order: equal facets are then equal as text, and quick to compare. */
function inFull(facet: Facet): Facet {
  return {
    project: facet.project,
    kind: facet.kind,
    tool: facet.tool,
    verdict: facet.verdict,
    status: facet.status,
    agent: facet.agent,
    skill: facet.skill,
    linked: facet.linked,
    vehicle: facet.vehicle,
    pattern: facet.pattern,
    findings: facet.findings,
    repeat: facet.repeat,
  };
}
