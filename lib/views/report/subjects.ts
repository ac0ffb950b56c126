import { z } from "zod";
import { unique } from "@/lib/model/collections";
import { MOST_REPORTED } from "@/lib/model/limits";
import { badParameter, scopeFilter } from "../core/filters";
import { defineView } from "../core/view";
import { pageOfSlices } from "../slices/page";
import { sliceFilter } from "../slices/selection";
import { slicesNamed } from "../slices/slice";

export const reportFilter = scopeFilter.extend(sliceFilter.shape);

export const subjects = defineView({
  path: "subjects",
  summary: "The slices that are named, which must then exist, or else those that filters select.",
  filter: reportFilter,
  result: z.object({ items: z.array(z.object({ id: z.string(), project: z.string() })) }),
  query(db, filter) {
    const { slice: named, project, ...others } = filter;
    const isFiltered = Object.values(others).some((value) => value !== undefined);
    if (named && !isFiltered) {
      // Without a project, an id means what it does in a list: its slice in every project.
      const items = unique(named).flatMap((id) => {
        const { chosen, all } = slicesNamed(db, id, project);
        return (project === undefined ? all : [chosen]).map(({ project }) => ({ id, project }));
      });
      return { items };
    }

    const limited = { ...filter, limit: MOST_REPORTED };
    const { items, total } = pageOfSlices(db, limited, ({ id, project }) => ({ id, project }));
    if (total === 0 || total > MOST_REPORTED) {
      const cause = `the filters select ${total} slices, and a report takes 1 to ${MOST_REPORTED}`;
      throw badParameter("slice", cause);
    }
    return { items };
  },
});
