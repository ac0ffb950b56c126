import { Cell } from "@/lib/model/cell";
import { compareText } from "@/lib/model/collections";
import type { InColumn } from "@/lib/model/draft";
import { childOf, type Json, type JsonObject } from "@/lib/model/json";
import type { Kind } from "@/lib/model/kinds";
import type { StoredRecord, Surroundings } from "@/lib/model/record";
import { plainTime } from "@/lib/model/time";
import type { Database } from "./database";
import { identityKey, type Notes, type RecordContent, Standing, UNDATED } from "./rows";
import { Shapes } from "./shapes";
import { VersionCounter } from "./version-counter";

export type Lookup = Pick<Surroundings, "find" | "findAnchored">;

export interface RecordRow extends Omit<RecordContent, "shift"> {
  id: number;
  place: number;
  project: string;
  path: string;
  ingest: number;
  standing: number;
  presence: number;
  versions: number;
  occurrence: number;
  original: number | null;
}

/** Everything but `lines`, which only the source pane needs. The table is `r`. */
export const SELECT_RECORDS = `
  SELECT r.id, r.project, f.path, r.ingest, r.standing, r.presence, r.versions, r.occurrence,
    r.original, r.line, r.place, r.kind, r.name, r.identity, lower(hex(r.hash)) AS hash, r.time,
    r.shape, r.version, r.slice, r.anchor, r.thread, r.pointer, r.notes, r.facts, r.body
  FROM records r CROSS JOIN files f ON f.id = r.file`;

const CURRENT_RECORDS = `${SELECT_RECORDS} WHERE r.standing = ${Standing.current}`;
const CURRENT_BY_ROW = `${CURRENT_RECORDS} AND r.id = ?`;

/** Reads stored records in the form that the projection and the rules take. */
export class Records {
  readonly shapes: Shapes;
  readonly versions: VersionCounter;

  constructor(private readonly db: Database) {
    this.shapes = new Shapes(db);
    this.versions = new VersionCounter(db);
  }

  /** The current records that meet a condition on `r`: earliest first, undated last. */
  where(condition: string, ...parameters: unknown[]): StoredRecord[] {
    // One row at a time, since a row takes more memory than the record that it holds.
    const rows = this.db.iterate<RecordRow>(`${CURRENT_RECORDS} AND ${condition}`, ...parameters);
    return Array.from(rows, (row) => this.stored(row)).sort(compareRecords);
  }

  byRow(row: number): StoredRecord | undefined {
    const found = this.db.get<RecordRow>(CURRENT_BY_ROW, row);
    return found && this.stored(found);
  }

  lookup(project: string): Lookup {
    const by = (column: string) => (kind: Kind, name: string) =>
      this.where(`r.${column} = ? AND +r.kind = ? AND r.project = ?`, name, kind, project);
    return { find: by("name"), findAnchored: by("anchor") };
  }

  bodyOf(row: Pick<RecordRow, "body" | "shape" | "name" | "time">): JsonObject {
    const own = JSON.parse(row.body) as JsonObject;
    if (row.shape === null) return own;
    const { body, action } = this.shapes.get(row.shape);
    if (!action) return { ...own, ...body };
    const filled = Object.entries(body).map(([key, value]) => [
      key,
      fromColumn(row, value) ?? value,
    ]);
    return { ...(Object.fromEntries(filled) as JsonObject), ...own };
  }

  /** The issues include those that an action shares through its shape. */
  notesOf({ notes, shape }: RecordRow): Pick<StoredRecord, "issues" | "noExport"> {
    const { issues = [], noExport = [] } = JSON.parse(notes ?? "{}") as Notes;
    const shared = shape === null ? undefined : this.shapes.get(shape).action?.issues;
    return { issues: shared ? [...issues, ...shared] : issues, noExport };
  }

  /** The other rows with a row's identity: its copies, and its other versions with theirs. */
  relativesOf(row: RecordRow): RecordRow[] {
    const namesakes = this.db.all<RecordRow>(
      `${SELECT_RECORDS} WHERE r.name = @name AND r.project = @project AND r.id <> @id
         AND r.occurrence = @occurrence AND (r.shape IS NULL OR r.time IS @time)`,
      row,
    );
    return namesakes
      .filter((other) => identityKey(other) === identityKey(row))
      .sort(
        (a, b) => compareText(a.path, b.path) || a.place - b.place || compareText(a.hash, b.hash),
      );
  }

  private stored(row: RecordRow): StoredRecord {
    const { issues, noExport } = this.notesOf(row);
    return {
      row: row.id,
      kind: row.kind,
      name: row.name,
      id: row.identity === "id" ? row.name : undefined,
      slice: row.slice ?? undefined,
      time: row.time ?? undefined,
      file: row.path,
      place: row.place,
      hash: row.hash,
      occurrence: row.occurrence,
      root: new Cell(this.bodyOf(row), row.id),
      facts: row.facts === null ? undefined : (JSON.parse(row.facts) as Json),
      issues,
      noExport,
      rivals: this.versions.rivalsOf(row.id, row.identity === "id" ? row.versions : 0),
    };
  }
}

function fromColumn(row: Pick<RecordRow, "name" | "time">, value: Json): string | undefined {
  const column = childOf(value, "column") as InColumn["column"] | undefined;
  if (column === "name") return row.name;
  return column === "time" && row.time !== null ? plainTime(row.time) : undefined;
}

export function compareRecords(a: StoredRecord, b: StoredRecord): number {
  return (
    (a.time ?? UNDATED) - (b.time ?? UNDATED) ||
    compareText(a.file, b.file) ||
    a.place - b.place ||
    compareText(a.hash, b.hash) ||
    a.occurrence - b.occurrence
  );
}
