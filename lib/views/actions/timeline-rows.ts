import type { Database } from "@/lib/store/database";
import { badParameter } from "../core/filters";
import { pageOf } from "../core/list";
import { spanOf } from "../core/period";
import { rollUps } from "../core/roll-ups";
import { rowsWithId } from "../records/find";
import type { ActivityKey } from "./item";
import { type ActionFilter, facetTest, rowsOf, walkOf } from "./selection";

/** A place in a timeline, both by number and as a cursor. */
interface Bookmark {
  offset: number;
  cursor?: string;
}

const START: Bookmark = { offset: 0 };
const KEY = "(a.time, a.sequence, a.record, a.part)";
const GIVEN_KEY = "(@time, @sequence, @record, @part)";

export function requireSliceOrRun({ slice, run }: ActionFilter): void {
  if (slice === undefined && run === undefined) {
    throw badParameter("slice", "a timeline needs a slice or a run");
  }
}

/** The entries of one slice's or one run's timeline. The same filter gives the same object. */
export function timelineRows(db: Database, filter: ActionFilter): TimelineRows {
  requireSliceOrRun(filter);
  return rollUps(db).counts.remember({ timeline: filter }, () => new TimelineRows(db, filter));
}

class TimelineRows {
  readonly total: number;
  private readonly inPeriod;
  private readonly walk;
  /** Where the latest window ended. A scroll or a download goes on from there, not from the top. */
  private bookmark = START;

  constructor(
    private readonly db: Database,
    filter: ActionFilter,
  ) {
    const all = [...rollUps(db).facets.values()];
    const chosen = all.filter(facetTest({ ...filter, moments: true }));
    const facets = chosen.length < all.length ? chosen : undefined;
    this.inPeriod = rowsOf(db, filter, { span: spanOf(filter), facets });
    this.walk = walkOf(db, filter, facets);
    this.total = this.count("1");
  }

  window(offset: number, limit: number): ActivityKey[] {
    const { cursor, offset: passed } = this.bookmark.offset <= offset ? this.bookmark : START;
    const paging = { limit, cursor, skip: offset - passed };
    const { rows, next } = pageOf<ActivityKey>(this.db, this.walk, paging);
    if (next) this.bookmark = { offset: offset + limit, cursor: next };
    return rows;
  }

  /** Of the entry with an id, or of the place where it would be. */
  indexOf(id: string): number | undefined {
    const [recordId = "", part = "0"] = id.split(".");
    const sql = "SELECT record, part, time, sequence FROM activity WHERE record = ? AND part = ?";
    const entries = rowsWithId(this.db, recordId).flatMap(
      (row) => this.db.get<object>(sql, row.id, Number(part)) ?? [],
    );
    // Several projects can have the same record.
    const isHere = (entry: object) => this.count(`${KEY} = ${GIVEN_KEY}`, entry) > 0;
    const entry = entries.find(isHere) ?? entries[0];
    return entry && this.count(`${KEY} < ${GIVEN_KEY}`, entry);
  }

  private count(condition: string, named?: object): number {
    const { from, parameters } = this.inPeriod;
    const sql = `SELECT count(*) ${from} AND ${condition}`;
    return this.db.value<number>(sql, { ...parameters, ...named })!;
  }
}
