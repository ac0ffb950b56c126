import { z } from "zod";
import { unique } from "@/lib/model/collections";
import type { DecisionList, Dimension } from "@/lib/rules/decision-list";
import { among, type Bitset } from "@/lib/store/bitset";
import type { Database } from "@/lib/store/database";
import { type Choosing, hasPeriod, includeOrExclude, type Scope } from "../core/filters";
import { type AskingChoices, listFrom, type Paging, pageOf } from "../core/list";
import { leftOut, spanOf } from "../core/period";
import { Tagged } from "../core/tagged";
import { entriesOf, type Entry, ENTRY_COLUMNS, type EntryRow } from "./entry";

type Selection = Scope & { slice?: string };

export type ListedRow = EntryRow & { part: number };

const ORDER = ["d.position", "d.path", "d.place", "d.tiebreak", "d.project", "d.pointer", "d.part"];

/** Without the plus, SQLite walks the whole list for each member. */
const IN_SLICE = `
  SELECT d.id FROM slices s CROSS JOIN members m ON m.slice = s.id
  CROSS JOIN decisions d ON d.record = m.record WHERE s.name = @slice AND +d.list = @list`;

/** A position is a time negated. With these, a page need not walk up to the start of a period. */
function positionsIn(scope: Scope) {
  if (!hasPeriod(scope) || scope.undated) return undefined;
  const { from, to } = spanOf(scope);
  return { least: 1 - to, greatest: -from };
}

/** The current routes, admissions, receipts or observations, latest first. */
export class Listing<Name extends string> {
  private readonly dimensions: Record<string, string> = {};
  private readonly vocabularies: Record<string, readonly string[] | undefined> = {};

  constructor(private readonly listed: DecisionList<Name>) {
    for (const [name, { words }] of Object.entries<Dimension>(listed.dimensions)) {
      this.dimensions[name] = name;
      this.vocabularies[name] = words;
    }
  }

  get filters() {
    const schemas = Object.entries(this.vocabularies).map(([name, words]) => [
      name,
      words ? z.enum(unique([...words, "unavailable"])) : z.string(),
    ]);
    return { slice: z.string().optional(), ...includeOrExclude<Name>(Object.fromEntries(schemas)) };
  }

  tagged(db: Database): Tagged {
    return new Tagged(db, this.listed.name, this.vocabularies);
  }

  select(db: Database, filter: Selection): Bitset {
    const base = this.baseOf(db, filter);
    return this.tagged(db).narrow(base, filter as Choosing<string>, this.dimensions);
  }

  list<Item>(
    db: Database,
    filter: Selection & Paging & AskingChoices,
    itemOf: (entry: Entry<ListedRow>) => Item,
  ) {
    const selected = this.select(db, filter);
    const { isLookup, condition, parameters } = among("d.id", selected);
    // Left to itself, SQLite would walk in order even to find none.
    const index = isLookup ? "decisions_by_id" : "decisions_in_order";
    const query = {
      columns: `${ENTRY_COLUMNS}, d.part`,
      from: `FROM decisions d INDEXED BY ${index} CROSS JOIN records r ON r.id = d.record
        WHERE d.list = @list AND ${condition}`,
      keys: ORDER,
      range: positionsIn(filter),
      parameters: { list: this.listed.name, ...parameters },
    };
    const page = pageOf<ListedRow>(db, query, filter);
    return {
      ...listFrom({ ...page, rows: entriesOf(db, page.rows) }, selected.size, itemOf),
      undated: leftOut(filter, (undated) => this.select(db, undated).size),
      choices: filter.choices ? this.choices(db, filter) : undefined,
    };
  }

  private choices(db: Database, filter: Selection & AskingChoices) {
    const base = this.baseOf(db, filter);
    return this.tagged(db).choices(base, filter, this.dimensions);
  }

  private baseOf(db: Database, { slice, ...scope }: Selection): Bitset {
    const [tagged, list] = [this.tagged(db), this.listed.name];
    const inScope = tagged.inScope(
      scope,
      `SELECT id FROM decisions WHERE list = '${list}' AND position > -@to AND position <= -@from`,
    );
    return slice === undefined ? inScope : inScope.and(tagged.found(IN_SLICE, { list, slice }));
  }
}
