import { z } from "zod";
import { actionCounts, type ActionCounts } from "@/lib/model/slice-detail";
import { type Cite, type Cited, sources } from "@/lib/model/source";
import { type Result, RESULTS } from "@/lib/model/vocabulary";

export const findingItem = z.object({
  rule: z.string(),
  result: z.enum(RESULTS),
  slice: z.string().nullable(),
  project: z.string(),
  message: z.string(),
  count: z.int().describe("How many rows `actions_query` lists, or 1 if it is about no action."),
  kinds: actionCounts.describe("Those rows by kind. The kinds can describe the same call."),
  actions_query: z.string().nullable().describe("The query for which `actions` lists them."),
  sources,
});

export interface FindingRow {
  rule: string;
  result: Result;
  slice: string | null;
  project: string;
  message: string;
  actions: string | null;
  tool: string | null;
  sources: string;
}

export const FINDING_COLUMNS = `f.rule, f.result, f.project, f.message, f.actions, f.tool, f.sources,
  (SELECT name FROM slices WHERE id = f.owner) AS slice`;

export function findingOf(row: FindingRow): Cited<z.infer<typeof findingItem>> {
  const { rule, result, slice, project, message, actions, tool } = row;
  const query = new URLSearchParams({ project, rule, result, tool: tool ?? "unavailable" });
  if (slice === null) query.set("linked", "false");
  else query.set("slice", slice);
  const kinds = JSON.parse(actions ?? "{}") as ActionCounts;
  return {
    ...{ rule, result, slice, project, message },
    count: Object.values(kinds).reduce((sum, count) => sum + count, 0) || 1,
    kinds,
    actions_query: actions === null ? null : query.toString(),
    sources: JSON.parse(row.sources) as Cite[],
  };
}
