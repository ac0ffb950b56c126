import { z } from "zod";
import type { Cell } from "@/lib/model/cell";
import { getOrCreate } from "@/lib/model/collections";
import { reported, unavailable } from "@/lib/model/field";
import { textField } from "@/lib/model/field-schemas";
import type { Kind } from "@/lib/model/kinds";
import type { StoredRecord } from "@/lib/model/record";
import { sourceRef } from "@/lib/model/source";
import { isoTime } from "@/lib/model/time";
import type { Project } from "@/lib/rules/decision-rule";
import type { Database } from "@/lib/store/database";
import { Records } from "@/lib/store/records";
import { partsOfPublicId, publicId, Standing } from "@/lib/store/rows";
import { byProject } from "../core/order";
import { ViewError } from "../core/view";

/** A stored route, admission or observation, with the way to the records around it. */
export interface Entry<Row extends EntryRow = EntryRow> {
  record: StoredRecord;
  around: Project;
  row: Row;
}

export interface EntryRow {
  id: number;
  project: string;
  name: string;
  hash: string;
  occurrence: number;
  slice: string | null;
}

/** A record that others refer to can be in several slices. Its own comes first. */
export const ENTRY_COLUMNS = `r.id, r.project, r.name, lower(hex(r.hash)) AS hash, r.occurrence,
  coalesce(r.slice, (
    SELECT min(s.name) FROM members m CROSS JOIN slices s ON s.id = m.slice WHERE m.record = r.id
  )) AS slice`;

export function entriesOf<Row extends EntryRow>(db: Database, rows: Row[]): Entry<Row>[] {
  const records = new Records(db);
  const ids = JSON.stringify(rows.map(({ id }) => id));
  const found = records.where("r.id IN (SELECT value FROM json_each(?))", ids);
  const byRow = new Map(found.map((record) => [record.row, record]));
  const projects = new Map<string, Project>();
  return rows.flatMap((row) => {
    const record = byRow.get(row.id);
    const around = getOrCreate(projects, row.project, () =>
      remembering(records.lookup(row.project)),
    );
    return record ? { record, row, around } : [];
  });
}

/** Every admission asks for the manifest, and every step of a chain for the same parents. */
function remembering(project: Project): Project {
  const answers = new Map<string, StoredRecord[]>();
  const once = (question: keyof Project) => (kind: Kind, name: string) =>
    getOrCreate(answers, `${question} ${kind} ${name}`, () => project[question](kind, name));
  return { find: once("find"), findAnchored: once("findAnchored") };
}

export const entryFilter = z.object({ id: z.string(), project: z.string().optional() });

/** Finds a record by its name or, where several share that, by its record id. */
export function findEntry(
  db: Database,
  kinds: readonly Kind[],
  { id, project }: z.infer<typeof entryFilter>,
): Entry {
  const rows = db.all<EntryRow>(
    `SELECT ${ENTRY_COLUMNS} FROM records r
     WHERE r.name IN (@id, @name) AND r.standing = ${Standing.current}
       AND r.project = coalesce(@project, r.project)
       AND +r.kind IN (SELECT value FROM json_each(@kinds))
     ORDER BY ${byProject("r.project")}, r.hash, r.occurrence`,
    { id, project, name: partsOfPublicId(id).name, kinds: JSON.stringify(kinds) },
  );
  const [entry] = entriesOf(
    db,
    rows.filter((row) => row.name === id || publicId(row) === id),
  );
  if (!entry) throw new ViewError("not_found", `nothing here has the id ${JSON.stringify(id)}`);
  return entry;
}

export function handleOf(record: StoredRecord, around: Project, occurrence = 0): string {
  const hasNamesakes = around.find(record.kind, record.name).length > 1;
  return hasNamesakes ? publicId({ ...record, occurrence }) : record.name;
}

export const entryFields = {
  handle: z.string().describe("What its detail view takes as an id, even if others share its own."),
  project: z.string(),
  source: sourceRef,
};

export function entryFieldsOf({ record, around, row }: Entry) {
  const handle = handleOf(record, around, row.occurrence);
  return { handle, project: row.project, source: record.root.cite };
}

export const placeFields = { slice: z.string().nullable(), time: textField };

export function placeFieldsOf({ record, row }: Entry, timeCell: Cell) {
  const time =
    record.time === undefined
      ? unavailable("It has no time.")
      : reported(isoTime(record.time), [timeCell.cite]);
  return { slice: row.slice, time };
}
