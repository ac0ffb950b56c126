import { z } from "zod";
import type { Scope } from "../core/filters";
import { NAME_KINDS } from "./name-uses";

export const MATCH_KINDS = ["slice", "run", "record", ...NAME_KINDS, "rule", "file"] as const;

export const match = z.object({
  kind: z.enum(MATCH_KINDS),
  id: z.string().describe("What its own page or filter takes."),
  name: z.string(),
  title: z.string().nullable(),
  project: z.string().nullable(),
  listed_by: z.string().optional().describe("For a name: the view and query that list its uses."),
});
export type Match = z.infer<typeof match>;

export type Question = Scope & { q: string };
