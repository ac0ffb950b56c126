import { z } from "zod";
import { actionCounts } from "@/lib/model/slice-detail";
import { countActions } from "./actions/counts";
import { scopeFilter } from "./core/filters";
import { leftOut } from "./core/period";
import { defineView } from "./core/view";
import { selectFiles } from "./records/file-selection";
import { selectRuns } from "./runs/selection";
import { selectSlices } from "./slices/selection";
import { countsByKind } from "./usage/counts";

export const overview = defineView({
  path: "overview",
  summary: "How much is stored, and how much of it is unlinked or could not be read.",
  filter: scopeFilter,
  result: z.object({
    slices: z.int(),
    slices_with_gaps: z.int(),
    runs: z.int(),
    unlinked_runs: z.int(),
    actions: actionCounts,
    unlinked_actions: actionCounts,
    files: z.int().describe("Files are counted whatever the period."),
    files_with_problems: z.int(),
    unrecognised_files: z.int(),
    undated_counts: z
      .object({ slices: z.int(), runs: z.int(), actions: actionCounts })
      .optional()
      .describe("With a period: what it left out for lack of a time."),
  }),
  query(db, filter) {
    const { project } = filter;
    return {
      slices: selectSlices(db, filter).size,
      slices_with_gaps: selectSlices(db, { ...filter, gaps: true }).size,
      runs: selectRuns(db, filter).size,
      unlinked_runs: selectRuns(db, { ...filter, linked: false }).size,
      actions: countsByKind(countActions(db, filter)),
      unlinked_actions: countsByKind(countActions(db, { ...filter, linked: false })),
      files: selectFiles(db, { project }).size,
      files_with_problems: selectFiles(db, { project, problems: true }).size,
      unrecognised_files: selectFiles(db, { project, state: ["unrecognised"] }).size,
      undated_counts: leftOut(filter, (undated) => ({
        slices: selectSlices(db, undated).size,
        runs: selectRuns(db, undated).size,
        actions: countsByKind(countActions(db, undated)),
      })),
    };
  },
});
