import { z } from "zod";

export const progress = z.object({
  phase: z.enum(["waiting", "reading", "linking", "indexing"]),
  done: z.number(),
  total: z.number().describe("0 where it is not known."),
});

/** How far an ingest has come. */
export type Progress = z.infer<typeof progress>;
