import type { ActionFacts, ActionField, ActionGroup } from "@/lib/model/action";
import type { OtherVersions } from "@/lib/model/record";
import type { CallDetail } from "@/lib/model/run";
import { cite, type Cite } from "@/lib/model/source";
import type { Database } from "@/lib/store/database";
import { UNDATED } from "@/lib/store/rows";
import type { Derivation } from "./derivation";

/** Like actions, as `temp.placing` groups them, with the earliest as their example. */
export interface GroupRow {
  /** Absent once they have left it. */
  batch?: number;
  shape: number;
  versions: number;
  /** 0 for an action that is in no run. */
  run: number;
  count: number;
  undated: number;
  first: number;
  last: number | null;
  record: number;
  part: number;
}

export type PlacedGroup = ActionGroup & { row: GroupRow };

export function actionGroupOf(derivation: Derivation, row: GroupRow): PlacedGroup {
  const { records } = derivation;
  const facts = records.shapes.action(row.shape);
  const group = Object.assign(new StoredGroup(derivation, row, facts.pointers), facts);
  if (facts.ownIssues) group.issues = records.byRow(row.record)?.issues ?? [];
  return group;
}

export const IN_GROUP = "batch = @batch AND shape = @shape AND versions = @versions AND run = @run";

export function lastOf(db: Database, row: GroupRow): Pick<GroupRow, "record" | "part"> {
  const sql = `SELECT record, part FROM temp.placing WHERE ${IN_GROUP} AND time = @last`;
  return db.get<GroupRow>(sql, { batch: null, ...row }) ?? row;
}

/** What a group adds to its shape. Few rules ask for it, so it is looked up only on demand. */
class StoredGroup {
  private detail?: CallDetail;
  private runName?: string;

  constructor(
    private readonly derivation: Derivation,
    readonly row: GroupRow,
    readonly pointers: ActionFacts["pointers"],
  ) {}

  get count(): number {
    return this.row.count;
  }

  get firstTime(): number | undefined {
    return this.row.first === UNDATED ? undefined : this.row.first;
  }

  get lastTime(): number | undefined {
    return this.row.last ?? undefined;
  }

  get run(): string | undefined {
    if (!this.row.run) return undefined;
    const sql = "SELECT name FROM runs WHERE id = ?";
    return (this.runName ??= this.derivation.db.value<string>(sql, this.row.run));
  }

  get id(): string | undefined {
    if (this.row.run) return this.call.id;
    const sql = "SELECT name FROM records WHERE id = ? AND identity = 'id'";
    return this.derivation.db.value<string>(sql, this.row.record);
  }

  get rivals(): OtherVersions {
    return this.derivation.records.versions.rivalsOf(this.row.record, this.row.versions);
  }

  get predecessors(): OtherVersions {
    return this.derivation.records.versions.predecessorsOf(this.row.record, this.row.versions);
  }

  cite(field?: ActionField): Cite {
    const { run, record } = this.row;
    if (!run) return cite(record, field && this.pointers[field]);
    return (field && this.call.cites[field]) ?? this.call.cites.call ?? cite(record);
  }

  citeLast(): Cite {
    return cite(lastOf(this.derivation.db, this.row).record);
  }

  private get call(): CallDetail {
    const sql = "SELECT detail FROM calls WHERE record = @record AND part = @part";
    this.detail ??= JSON.parse(this.derivation.db.value<string>(sql, this.row) ?? "") as CallDetail;
    return this.detail;
  }
}
