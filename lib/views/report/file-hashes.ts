import { z } from "zod";
import { segmentsOf } from "@/lib/store/segments";
import { anyOf } from "../core/filters";
import { defineView } from "../core/view";

/** The files behind some slices: those named, and those that hold the slices' actions. */
export const fileHashes = defineView({
  path: "file-hashes",
  summary: "The SHA-256 of each file that a report rests on.",
  filter: z.object({
    file: anyOf(z.string()),
    slice: anyOf(z.string()),
    project: anyOf(z.string()),
  }),
  result: z.object({
    items: z.array(
      z.object({
        file: z.string(),
        gone: z.boolean(),
        segments: z.array(z.object({ start: z.int(), end: z.int(), sha256: z.string() })),
      }),
    ),
  }),
  query(db, { file = [], slice = [], project = [] }) {
    const among = (name: string) => `IN (SELECT value FROM json_each(@${name}))`;
    const rows = db.all<{ id: number; path: string; gone: number }>(
      `SELECT id, path, gone FROM files WHERE project ${among("project")} AND (
         path ${among("file")} OR id IN (
           SELECT r.file FROM slices s CROSS JOIN activity a ON a.slice = s.id AND a.slice > 0
           CROSS JOIN records r ON r.id = a.record WHERE s.name ${among("slice")}))
       ORDER BY path`,
      {
        file: JSON.stringify(file),
        slice: JSON.stringify(slice),
        project: JSON.stringify(project),
      },
    );
    const items = rows.map(({ id, path, gone }) => ({
      file: path,
      gone: gone === 1,
      segments: segmentsOf(db, id),
    }));
    return { items };
  },
});
