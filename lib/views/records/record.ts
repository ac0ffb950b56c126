import { z } from "zod";
import { groupBy } from "@/lib/model/collections";
import { KIND_LABELS } from "@/lib/model/kinds";
import { type Cited, sourceRef, sources } from "@/lib/model/source";
import type { Database } from "@/lib/store/database";
import { fileAt } from "@/lib/store/files";
import { type RecordRow, Records } from "@/lib/store/records";
import { Presence } from "@/lib/store/rows";
import { segmentsOf } from "@/lib/store/segments";
import { defineView, ViewError } from "../core/view";
import { findingItem } from "../findings/item";
import { findingsAbout, membershipsOf } from "./context";
import { rowsWithId } from "./find";
import { firstIngestOf, placeOfRow, recordVersion, versionOf } from "./version";

const MOST_PLACES = 100;
const MOST_VERSIONS = 100;

const result = recordVersion.extend({
  kind: z.string(),
  label: z.string(),
  name: z.string().nullable().describe("Its own id, if it has one."),
  project: z.string(),
  source: sourceRef.describe("The field that `pointer` names, or the record."),
  marked: z.string().describe("The same place, as a pointer into `body`."),
  file_sha256: z
    .string()
    .nullable()
    .describe("Null where the record has left the file, or that was read in parts as it grew."),
  issues: z.array(z.object({ type: z.string(), pointer: z.string(), message: z.string() })),
  history: z
    .array(recordVersion)
    .describe(`Its latest ${MOST_VERSIONS} other versions, oldest first.`),
  history_total: z.int(),
  slices: z.array(z.object({ id: z.string(), sources: sources.describe("What puts it there.") })),
  findings: z.array(findingItem),
});

export const record = defineView({
  path: "records/{id}",
  summary: "One stored record, with its sources, history, slices and findings.",
  filter: z.object({
    id: z.string(),
    project: z.string().optional(),
    file: z.string().optional().describe("Which of its files to show, as a source gives it."),
    line: z.coerce.number().int().optional().describe("Which copy in that file, likewise."),
    pointer: z.string().optional().describe("The field to mark, as a source gives it."),
  }),
  result,
  query(db, filter) {
    const records = new Records(db);
    const families = rowsWithId(db, filter.id)
      .filter((row) => row.project === (filter.project ?? row.project))
      .map((row) => [row, ...records.relativesOf(row)]);
    const isAsked = (row: RecordRow) => row.path === filter.file;
    const family = families.find((rows) => rows.some(isAsked)) ?? families[0];
    const row = family?.[0];
    if (!row) throw new ViewError("not_found", "no stored record has this id");

    const contents = groupBy(family, (each) => each.original ?? each.id);
    const [own = [], ...others] = [...contents.values()].map((rows) =>
      rows.toSorted((a, b) => Number(a.original !== null) - Number(b.original !== null)),
    );
    const holdsPointer = (each: RecordRow) =>
      `${filter.pointer ?? ""}/`.startsWith(`${each.pointer ?? ""}/`);
    const fitting = own.filter(isAsked).filter(holdsPointer);
    const above = fitting.filter(({ line }) => line <= (filter.line ?? 0));
    const [nearest] = above.sort((a, b) => b.line - a.line);
    const shown = nearest ?? fitting[0] ?? own.find(isAsked) ?? row;
    const marked = holdsPointer(shown) ? (filter.pointer ?? "").slice(shown.pointer?.length) : "";
    const slices = membershipsOf(db, row.id);
    const history = others
      .sort((a, b) => firstIngestOf(a) - firstIngestOf(b))
      .slice(-MOST_VERSIONS)
      .map((rows) => versionOf(db, records, rows.slice(0, MOST_PLACES), rows[0]!));

    const answer = {
      ...versionOf(db, records, own.slice(0, MOST_PLACES), shown),
      kind: row.kind,
      label: KIND_LABELS[row.kind],
      name: row.identity === "id" ? row.name : null,
      project: row.project,
      source: placeOfRow(db, shown)(marked),
      marked,
      file_sha256: fileHash(db, shown),
      issues: records.notesOf(row).issues,
      history,
      history_total: others.length,
      slices: slices.map(({ name, via }) => ({ id: name, sources: [via] })),
      findings: findingsAbout(db, row.id, row.project, slices),
    };
    // Its own places are given whole, since a cite cannot single out one copy.
    return answer as unknown as Cited<z.infer<typeof result>>;
  },
});

function fileHash(db: Database, { path, project, presence }: RecordRow): string | null {
  if (presence === Presence.removedFromFile) return null;
  const [last] = segmentsOf(db, fileAt(db, path, project)!.id, 1);
  return last?.start === 0 ? last.sha256 : null;
}
