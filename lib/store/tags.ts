import { getOrCreate } from "@/lib/model/collections";
import type { DecisionListName } from "@/lib/model/kinds";
import type { Result } from "@/lib/model/vocabulary";
import type { Database } from "./database";
import { nextEntryId } from "./ledger";
import { Members } from "./members";

export type TagScope = "slice" | "run" | "file" | "lone" | DecisionListName;

/** For each dimension, the values that one slice, run, file, lone record or decision has. */
export type TagList = Record<string, string[]>;

/** The dimension of days holds their numbers since 1970, and this for what has no time. */
export const UNDATED_TAG = "undated";

/** The dimension of findings holds how many a slice or lone record has of each rule and result. */
export function findingsTag(rule: string, result: string, count: number): string {
  return `${rule} ${result} ${count}`;
}

export function partsOfFindingsTag(tag: string) {
  const [rule, result, count] = tag.split(" ") as [string, Result, string];
  return { rule, result, count: Number(count) };
}

/** Those that have not changed `since` an entry of the ledger are taken from the `known`. */
export function readTags(
  db: Database,
  scope: TagScope,
  dimension: string,
  { since = 0, known }: { since?: number; known?: Map<string, Members> } = {},
): Map<string, Members> {
  const rows = db.all<{ name: string; members: string | Buffer | null }>(
    `SELECT name, iif(entry > ?, members, NULL) AS members FROM tags
     WHERE scope = ? AND dimension = ? ORDER BY name`,
    [since, scope, dimension],
  );
  return new Map(
    rows.map(({ name, members }) => [
      name,
      members === null ? known!.get(name)! : Members.fromStored(members),
    ]),
  );
}

export function readTag(db: Database, scope: TagScope, dimension: string, name: string) {
  const sql = "SELECT members FROM tags WHERE scope = ? AND dimension = ? AND name = ?";
  const stored = db.value<string | Buffer>(sql, scope, dimension, name);
  return stored ? Members.fromStored(stored) : new Members();
}

export function hasMoreTags(db: Database, scope: TagScope, dimension: string, than: number) {
  const sql = "SELECT 1 FROM tags WHERE scope = ? AND dimension = ? LIMIT 1 OFFSET ?";
  return db.value(sql, scope, dimension, than) !== undefined;
}

/** What is derived again mostly gets the tags that it had, and those need no writing. */
const PUT = `INSERT INTO tags VALUES (?, ?, ?, ?, ?)
  ON CONFLICT DO UPDATE SET entry = excluded.entry, members = excluded.members
  WHERE members <> excluded.members`;

/** Changes tags in memory, and writes each one back once. */
export class TagWriter {
  private readonly changed = new Map<string, Map<string, Members>>();

  constructor(
    private readonly db: Database,
    private readonly scope: TagScope,
  ) {}

  put(id: number, tags: TagList, member: boolean): void {
    for (const [dimension, names] of Object.entries(tags)) {
      const sets = getOrCreate(this.changed, dimension, () => new Map());
      for (const name of names) {
        const read = () => readTag(this.db, this.scope, dimension, name);
        getOrCreate(sets, name, read).put(id, member);
      }
    }
  }

  flush(): void {
    const entry = nextEntryId(this.db);
    for (const [dimension, sets] of this.changed) {
      for (const [name, set] of sets) {
        const key = [this.scope, dimension, name];
        if (set.size > 0) this.db.run(PUT, key, entry, set.toStored());
        else this.db.run("DELETE FROM tags WHERE scope = ? AND dimension = ? AND name = ?", key);
      }
    }
    this.changed.clear();
  }
}
