import type { SliceSummary } from "@/lib/model/slice-detail";
import { among } from "@/lib/store/bitset";
import type { Database } from "@/lib/store/database";
import { type AskingChoices, listFrom, pageOf, type Paging } from "../core/list";
import { leftOut } from "../core/period";
import { selectSlices, sliceChoices, type SliceFilter } from "./selection";

export interface SummarisedSlice extends SliceSummary {
  id: string;
  project: string;
}

/** The slices that a filter selects, latest first. */
export function pageOfSlices<Item>(
  db: Database,
  filter: SliceFilter & Paging & AskingChoices,
  toItem: (slice: SummarisedSlice) => Item,
) {
  const selected = selectSlices(db, filter);
  const { condition, parameters } = among("s.id", selected);
  const page = pageOf<{ id: string; project: string; summary: string }>(
    db,
    {
      columns: "s.name AS id, s.project, d.summary",
      from: `FROM slices s CROSS JOIN slice_details d ON d.slice = s.id WHERE ${condition}`,
      keys: ["s.position", "s.name", "s.project"],
      parameters,
    },
    filter,
  );
  return {
    ...listFrom(page, selected.size, ({ id, project, summary }) =>
      toItem({ id, project, ...(JSON.parse(summary) as SliceSummary) }),
    ),
    undated: leftOut(filter, (undated) => selectSlices(db, undated).size),
    choices: filter.choices ? sliceChoices(db, filter) : undefined,
  };
}
