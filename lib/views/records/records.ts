import { z } from "zod";
import { reported, unavailable } from "@/lib/model/field";
import { textField } from "@/lib/model/field-schemas";
import { type Kind, KIND_LABELS } from "@/lib/model/kinds";
import { cite, sourceRef } from "@/lib/model/source";
import { isoTime } from "@/lib/model/time";
import { WITH_ITS_ROWS } from "@/lib/store/files";
import { Presence, publicId, Standing, UNDATED } from "@/lib/store/rows";
import { badParameter, isAllTime, listFilter } from "../core/filters";
import { listFrom, listOf, pageOf } from "../core/list";
import { leftOut, overlapsSpan, spanOf } from "../core/period";
import { rollUps } from "../core/roll-ups";
import { defineView } from "../core/view";

const recordItem = z.object({
  id: z.string(),
  kind: z.string(),
  label: z.string(),
  name: z.string().nullable(),
  project: z.string(),
  state: z.enum(["current", "superseded"]),
  gone: z.boolean(),
  hash: z.string(),
  time: textField,
  source: sourceRef,
});

interface Row {
  id: number;
  kind: Kind;
  name: string;
  identity: string;
  project: string;
  hash: string;
  occurrence: number;
  time: number | null;
  presence: number;
  standing: number;
}

const COLUMNS = `r.id, r.kind, r.name, r.identity, r.project, lower(hex(r.hash)) AS hash,
  r.occurrence, r.time, r.presence,
  (SELECT standing FROM records WHERE id = coalesce(r.original, r.id)) AS standing`;

const OF_SLICE = {
  from: `FROM slices s CROSS JOIN members m ON m.slice = s.id CROSS JOIN records r ON r.id = m.record
    CROSS JOIN files f ON f.id = r.file WHERE s.name = @slice`,
  keys: [
    `coalesce(r.time, ${UNDATED})`,
    "f.path",
    "r.place",
    "r.tiebreak + r.occurrence",
    "r.project",
  ],
};

const OF_FILE = {
  from: `FROM files f CROSS JOIN blocks b ON b.file = f.id
    ${WITH_ITS_ROWS} WHERE f.path = @file`,
  keys: ["f.project", "b.first_row", "r.id"],
  outerKeys: 2,
};

/** One file can hold millions of records, which its blocks have counted already. */
const COUNT_IN_FILE = `
  SELECT coalesce(sum(b.records), 0) FROM files f CROSS JOIN blocks b ON b.file = f.id
  WHERE f.path = @file AND f.project = coalesce(@project, f.project)`;

export const records = defineView({
  path: "records",
  summary: "The records of one file, or of one slice but for its AHGE actions and log lines.",
  filter: listFilter.extend({
    slice: z.string().optional(),
    file: z.string().optional(),
    kind: z.enum(Object.keys(KIND_LABELS)).optional(),
  }),
  result: listOf(recordItem),
  query(db, filter) {
    const { slice, file, project, kind } = filter;
    if ((slice === undefined) === (file === undefined)) {
      throw badParameter("slice", "give either a slice or a file");
    }
    const { from: source, ...order } = slice === undefined ? OF_FILE : OF_SLICE;
    const from = `${source} AND r.project = coalesce(@project, r.project)
      AND r.kind = coalesce(@kind, r.kind) AND ${overlapsSpan("r.time")}`;
    const parameters = { slice, file, project, kind, ...spanOf(filter) };
    // An export asks for a page at a time, and must not pass over the whole file for each.
    const count = (scope: typeof filter) => {
      const asked = { ...parameters, ...spanOf(scope) };
      const countRows = () => db.value<number>(`SELECT count(*) ${from}`, asked)!;
      return rollUps(db).counts.remember({ records: asked }, countRows);
    };
    const page = pageOf<Row>(db, { columns: COLUMNS, from, parameters, ...order }, filter);
    const isWholeFile = file !== undefined && !kind && isAllTime(filter);
    const total = isWholeFile ? db.value<number>(COUNT_IN_FILE, parameters)! : count(filter);
    return { ...listFrom(page, total, itemOf), undated: leftOut(filter, count) };
  },
});

function itemOf(row: Row) {
  const source = cite(row.id);
  return {
    id: publicId(row),
    kind: row.kind,
    label: KIND_LABELS[row.kind],
    name: row.identity === "id" ? row.name : null,
    project: row.project,
    state: row.standing === Standing.superseded ? ("superseded" as const) : ("current" as const),
    gone: row.presence !== Presence.inFile,
    hash: row.hash,
    time:
      row.time === null ? unavailable("It has no time.") : reported(isoTime(row.time), [source]),
    source,
  };
}
