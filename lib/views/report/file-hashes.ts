import { z } from "zod";
import { type FileRow, hasLostRecords } from "@/lib/store/files";
import { segmentsOf } from "@/lib/store/segments";
import { anyOf } from "../core/filters";
import { defineView } from "../core/view";

export const actionFiles = defineView({
  path: "action-files",
  summary: "The ids of the files that hold a slice's actions.",
  filter: z.object({ id: z.string(), project: z.string() }),
  result: z.object({ ids: z.array(z.int()) }),
  query: (db, slice) => ({
    ids: db.column<number>(
      `SELECT DISTINCT r.file FROM slices s CROSS JOIN activity a ON a.slice = s.id AND a.slice > 0
       CROSS JOIN records r ON r.id = a.record WHERE s.name = @id AND s.project = @project`,
      slice,
    ),
  }),
});

/** A file is asked for by its id, or by its path and project. */
export const fileHashes = defineView({
  path: "file-hashes",
  summary: "The SHA-256 of each file that a report rests on.",
  filter: z.object({
    id: anyOf(z.coerce.number()),
    file: anyOf(z.string()),
    project: anyOf(z.string()),
  }),
  result: z.object({
    items: z.array(
      z.object({
        file: z.string(),
        project: z.string(),
        gone: z.boolean(),
        has_lost: z.boolean().describe("Records that still count have left it."),
        segments: z.array(z.object({ start: z.int(), end: z.int(), sha256: z.string() })),
      }),
    ),
  }),
  query(db, { id = [], file = [], project = [] }) {
    const among = "IN (SELECT value FROM json_each(?))";
    const rows = db.all<FileRow>(
      `SELECT * FROM files WHERE id ${among} OR path ${among} AND project ${among}
       ORDER BY path, project`,
      [id, file, project].map((list) => JSON.stringify(list)),
    );
    const items = rows.map((row) => ({
      file: row.path,
      project: row.project,
      gone: row.gone === 1,
      has_lost: hasLostRecords(db, row),
      segments: segmentsOf(db, row.id),
    }));
    return { items };
  },
});
