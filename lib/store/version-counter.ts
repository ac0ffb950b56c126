import { getOrCreate, memoised } from "@/lib/model/collections";
import { MOST_CITED } from "@/lib/model/limits";
import type { OtherVersions } from "@/lib/model/record";
import { cite } from "@/lib/model/source";
import type { Database } from "./database";
import { identityKey, type IdentityRow, Standing, Versions } from "./rows";

/** One more, since a record leaves itself out. */
const MOST_KEPT = MOST_CITED + 1;
const MOST_NAMES = 10_000;

const NONE: OtherVersions = { count: 0, first: [] };

const COLUMNS =
  "r.id, r.kind, r.identity, r.version, r.time, r.shape, r.standing, hex(r.hash) AS hash";

const VERSIONS_NAMED = `
  SELECT ${COLUMNS} FROM records r CROSS JOIN files f ON f.id = r.file
  WHERE r.name = ? AND r.project = ? AND r.standing <> ${Standing.copy}
    AND (r.versions OR r.standing = ${Standing.superseded})
  ORDER BY f.path, r.place, r.hash`;

type Row = IdentityRow & { id: number; standing: number };

/** Counts the other contents of a record's id. Thousands can share one, so each is read once. */
export class VersionCounter {
  private readonly ofProject = memoised(Infinity, (project: string) =>
    memoised(MOST_NAMES, (name: string) => this.read(name, project)),
  );

  constructor(private readonly db: Database) {}

  /** `bits` is the row's `versions`, which says whether there is anything to look for. */
  rivalsOf(id: number, bits: number): OtherVersions {
    return bits & Versions.rivals ? this.othersOf(id, Standing.current) : NONE;
  }

  predecessorsOf(id: number, bits: number): OtherVersions {
    return bits & Versions.predecessors ? this.othersOf(id, Standing.superseded) : NONE;
  }

  private othersOf(id: number, standing: number): OtherVersions {
    const sql = `SELECT ${COLUMNS}, r.name, r.project FROM records r WHERE r.id = ?`;
    const row = this.db.get<Row & { name: string; project: string }>(sql, id)!;
    const byIdentity = this.ofProject(row.project)(row.name);
    const { count = 0, first = [] } = byIdentity.get(keyOf({ ...row, standing })) ?? {};
    return {
      count: row.standing === standing ? count - 1 : count,
      first: first.filter((other) => other !== id).map((other) => cite(other)),
    };
  }

  private read(name: string, project: string) {
    const byIdentity = new Map<string, { count: number; first: number[] }>();
    for (const row of this.db.iterate<Row>(VERSIONS_NAMED, name, project)) {
      const versions = getOrCreate(byIdentity, keyOf(row), () => ({ count: 0, first: [] }));
      if (++versions.count <= MOST_KEPT) versions.first.push(row.id);
    }
    return byIdentity;
  }
}

function keyOf(row: Row): string {
  return `${row.standing}\n${identityKey(row)}`;
}
