import { memoised } from "@/lib/model/collections";
import type { DecisionListName } from "@/lib/model/kinds";
import type { StoredRecord } from "@/lib/model/record";
import { admissionList, receiptList } from "@/lib/rules/admissions/list";
import type { DecisionList } from "@/lib/rules/decision-list";
import type { Project } from "@/lib/rules/decision-rule";
import { observationList } from "@/lib/rules/evaluations/list";
import { routeList } from "@/lib/rules/routes/list";
import type { Database } from "@/lib/store/database";
import { Standing, UNDATED } from "@/lib/store/rows";
import { type TagList, TagWriter } from "@/lib/store/tags";
import { decisionTags } from "./tag-lists";

const LISTS: DecisionList[] = [routeList, admissionList, receiptList, observationList];

const ADD = `
  INSERT OR FAIL INTO decisions
  SELECT r.id, ?, ?, ?, coalesce(-r.time, ${UNDATED}), f.path, r.place,
    r.tiebreak + r.occurrence, r.project, coalesce(r.pointer, ''), ?
  FROM records r CROSS JOIN files f ON f.id = r.file WHERE r.id = ?`;

/** Keeps routes, admissions, receipts and observations in their lists, tagged for filters. */
export class DecisionWriter {
  private readonly tagsOf = memoised(
    Infinity,
    (list: DecisionListName) => new TagWriter(this.db, list),
  );

  constructor(
    private readonly db: Database,
    private readonly project: string,
  ) {}

  /** Tags can depend on other records, so `around` must note what is asked of it. */
  put(record: StoredRecord, around: Project): void {
    const list = LISTS.find((each) => each.includes(record));
    if (!list) return;
    const earlierIds = this.remove(record.row);
    const tags = decisionTags(this.project, list, record, around);
    const count = list.countIn?.(record) ?? 1;
    for (let part = 0; part < count; part += 1) {
      const id = earlierIds[part] ?? this.nextId(list.name);
      this.db.run(ADD, part, list.name, id, JSON.stringify(tags), record.row);
      this.tagsOf(list.name).put(id, tags, true);
    }
  }

  /** Removes those whose records have become copies or earlier versions. */
  removeFormer(): void {
    const former = this.db.column<number>(
      `SELECT d.record FROM temp.touched t CROSS JOIN decisions d ON d.record = t.record
       CROSS JOIN records r ON r.id = d.record WHERE r.standing <> ${Standing.current}`,
    );
    for (const row of former) this.remove(row);
  }

  flush(): void {
    for (const { name } of LISTS) this.tagsOf(name).flush();
  }

  /** Gives the ids that it had, which are kept so that the sets of tags stay dense. */
  private remove(row: number): number[] {
    const sql = "SELECT list, id, tags FROM decisions WHERE record = ? ORDER BY part";
    const earlier = this.db.all<{ list: DecisionListName; id: number; tags: string }>(sql, row);
    for (const { list, id, tags } of earlier) {
      this.tagsOf(list).put(id, JSON.parse(tags) as TagList, false);
    }
    if (earlier.length > 0) this.db.run("DELETE FROM decisions WHERE record = ?", row);
    return earlier.map(({ id }) => id);
  }

  private nextId(list: DecisionListName): number {
    return (this.db.value<number>("SELECT max(id) FROM decisions WHERE list = ?", list) ?? 0) + 1;
  }
}
