import { isDefined, memoised } from "@/lib/model/collections";
import type { Kind } from "@/lib/model/kinds";
import type { StoredRecord } from "@/lib/model/record";
import type { Database } from "@/lib/store/database";
import type { Lookup, Records } from "@/lib/store/records";
import { Neighbourhoods } from "./neighbourhoods";
import { type Candidate, CANDIDATES_BY_NAME } from "./targets";

const FEW = 8;
const MOST_NAMES = 10_000;
const FIRST_NAMED = `${CANDIDATES_BY_NAME} LIMIT ${FEW + 1}`;

/** One project's records while it is derived. They do not change meanwhile, so answers are kept. */
export class LinkStore {
  readonly neighbourhoods: Neighbourhoods;

  /** The current records with a name, or null if there are more than a few. */
  readonly fewNamed = memoised(MOST_NAMES, (name: string) => {
    const first = this.db.all<Candidate>(FIRST_NAMED, name, this.project);
    return first.length > FEW ? null : first;
  });

  private readonly foundRows = new Map<string, number[]>();

  constructor(
    readonly db: Database,
    readonly records: Records,
    readonly project: string,
  ) {
    this.neighbourhoods = new Neighbourhoods(db, project);
  }

  /** Each slice may hold a copy of a record, so the way past the copies is made only once. */
  lookUp(question: keyof Lookup, kind: Kind, name: string): StoredRecord[] {
    const key = `${question} ${kind} ${name}`;
    const known = this.foundRows.get(key);
    if (known) return known.map((row) => this.records.byRow(row)).filter(isDefined);

    const found = this.records.lookup(this.project)[question](kind, name);
    if (this.foundRows.size >= MOST_NAMES) this.foundRows.clear();
    const rows = found.map(({ row }) => row);
    this.foundRows.set(key, rows);
    return found;
  }
}
