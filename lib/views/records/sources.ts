import { z } from "zod";
import { problem } from "@/lib/model/problem";
import { among } from "@/lib/store/bitset";
import { type FileReading, type FileRow, SHOWN_STATE, SHOWN_STATES } from "@/lib/store/files";
import { listFilter, withChoices } from "../core/filters";
import { listFrom, listOf, pageOf } from "../core/list";
import { leftOut } from "../core/period";
import { defineView } from "../core/view";
import { fileChoices, fileFilter, selectFiles } from "./file-selection";

const sourceItem = z.object({
  file: z.string(),
  project: z.string(),
  state: z.enum(SHOWN_STATES),
  syntax: z.string().nullable().describe("Null for a file that could not be opened."),
  formats: z.array(z.string()),
  size: z.int().nullable(),
  records: z.int().describe("How many it held when it was last read."),
  unrecognised_documents: z.int(),
  unknown_line_types: z.record(z.string(), z.int()),
  templates: z.int().describe("Unfilled templates, which are passed over."),
  template_lines: z.array(z.int()).describe("The first 20 lines on which one starts."),
  problems: z.array(problem),
});

const PROBLEMS = `(SELECT json_group_array(json_object('line', line, 'code', code, 'message', message))
  FROM (SELECT * FROM problems WHERE file = f.id ORDER BY line, rowid)) AS listed`;

export const sources = defineView({
  path: "sources",
  summary: "Every file that was named, with its state and its problems, by path.",
  filter: listFilter.extend({ ...fileFilter.shape, ...withChoices }),
  result: listOf(sourceItem),
  query(db, filter) {
    const selected = selectFiles(db, filter);
    const { condition, parameters } = among("f.id", selected);
    const query = {
      columns: `f.*, ${SHOWN_STATE} AS shown_state, ${PROBLEMS}`,
      from: `FROM files f WHERE ${condition}`,
      keys: ["f.path", "f.project"],
      parameters,
    };
    return {
      ...listFrom(pageOf<Row>(db, query, filter), selected.size, itemOf),
      undated: leftOut(filter, (undated) => selectFiles(db, undated).size),
      choices: filter.choices ? fileChoices(db, filter) : undefined,
    };
  },
});

type Row = FileRow & { shown_state: (typeof SHOWN_STATES)[number]; listed: string };

function itemOf(row: Row) {
  const reading = JSON.parse(row.reading ?? "null") as FileReading | null;
  return {
    file: row.path,
    project: row.project,
    state: row.shown_state,
    syntax: reading?.syntax ?? null,
    formats: reading?.formats ?? [],
    size: reading ? row.size : null,
    records: row.records,
    unrecognised_documents: reading?.unrecognisedDocuments ?? 0,
    unknown_line_types: reading?.unknownTypes ?? {},
    templates: reading?.templates?.count ?? 0,
    template_lines: reading?.templates?.lines ?? [],
    problems: JSON.parse(row.listed) as z.infer<typeof problem>[],
  };
}
