import { Bitset } from "@/lib/store/bitset";
import type { Database } from "@/lib/store/database";
import { FacetWriter } from "@/lib/store/facets";
import { Records } from "@/lib/store/records";
import { type RowSpan, rowSpansOf } from "@/lib/store/row-spans";
import { TagWriter } from "@/lib/store/tags";
import { LinkStore } from "../link/link-store";
import type { Wants } from "../link/wants";
import { Arrivals } from "./arrivals";
import { DecisionWriter } from "./decisions";
import { ShapeFacets } from "./shape-facets";

/** What the steps share while one project's derived data is brought up to date. */
export class Derivation {
  readonly records: Records;
  readonly linkStore: LinkStore;
  readonly facets: FacetWriter;
  readonly shapeFacets: ShapeFacets;
  readonly sliceTags: TagWriter;
  readonly runTags: TagWriter;
  readonly loneTags: TagWriter;
  readonly decisions: DecisionWriter;
  readonly arrivals: Arrivals;
  /** Where the project's rows from `firstRow` on are. */
  readonly newRows: RowSpan[];

  /** What must be derived again. Earlier steps add to these for later ones. */
  readonly staleThreads = new Set<string>();
  readonly staleSlices = new Set<string>();
  readonly staleRecords = new Bitset();
  readonly staleRunLinks = new Bitset();

  constructor(
    readonly db: Database,
    readonly project: string,
    /** Rows from here on have had nothing derived from them yet. */
    readonly firstRow: number,
  ) {
    this.records = new Records(db);
    this.linkStore = new LinkStore(db, this.records, project);
    this.facets = new FacetWriter(db);
    this.shapeFacets = new ShapeFacets(this.facets, this.records.shapes, project);
    this.sliceTags = new TagWriter(db, "slice");
    this.runTags = new TagWriter(db, "run");
    this.loneTags = new TagWriter(db, "lone");
    this.decisions = new DecisionWriter(db, project);
    this.arrivals = new Arrivals(db);
    this.newRows = rowSpansOf(db, project, firstRow);
  }

  /** Marks as stale the owners that a query gives: slices above 0, lone records below. */
  staleOwners(sql: string, ...parameters: unknown[]): void {
    for (const owner of this.db.column<number>(sql, ...parameters)) {
      if (owner < 0) {
        this.staleRecords.put(-owner, true);
        continue;
      }
      const name = this.db.value<string>("SELECT name FROM slices WHERE id = ?", owner);
      if (name !== undefined) this.staleSlices.add(name);
    }
  }

  /** Marks as stale whatever looked for one of these names or, with `byPlace`, files. */
  announce(names: string[], { byPlace = false } = {}): void {
    this.staleOwners(
      `SELECT DISTINCT w.owner FROM json_each(?) j
       CROSS JOIN wants w ON w.name = j.value AND w.project = ? AND w.by_place >= ?`,
      [JSON.stringify(names), this.project, Number(byPlace)],
    );
  }

  removeWants(owner: number): void {
    this.db.run("DELETE FROM wants WHERE owner = ?", owner);
  }

  addWants(owner: number, { names, byPlace }: Wants): void {
    const add = (keys: string[], isByPlace: 0 | 1) => {
      const sql = "INSERT OR IGNORE INTO wants SELECT value, ?, ?, ? FROM json_each(?)";
      if (keys.length > 0) this.db.run(sql, this.project, isByPlace, owner, JSON.stringify(keys));
    };
    const namesAlone = [...names].filter((name) => !byPlace.has(name));
    add(namesAlone, 0);
    add([...byPlace], 1);
  }
}
