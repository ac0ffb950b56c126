import type { z } from "zod";
import type { Asked } from "@/components/url/asked";
import { type Query, queryString } from "@/components/url/query";
import { servedReader } from "@/lib/views/core/served";
import { hasPages, type View } from "@/lib/views/core/view";

const ROWS_PER_PAGE = "25";
const NOT_FILTERS = ["cursor", "limit", "choices"];

export function ask<Filter extends z.ZodObject, Result extends z.ZodObject>(
  view: View<Filter, Result>,
  query: Query = {},
): z.infer<Result> {
  return servedReader().ask(view, query);
}

/** One page of a list, with the counts for its filters and the question that exports ask again. */
export function askList<Filter extends z.ZodObject, Result extends z.ZodObject>(
  view: View<Filter, Result>,
  query: Query,
): z.infer<Result> & { asked: Asked } {
  return {
    ...ask(view, { limit: ROWS_PER_PAGE, choices: "few", ...query }),
    asked: {
      view: view.path,
      filters: filtersOf(view, query),
      paged: hasPages(view),
    },
  };
}

/** The part of a query that a view filters by. The API refuses anything else. */
export function filtersOf({ filter }: { filter: z.ZodObject }, query: Query): string {
  const filters = Object.entries(query).filter(
    ([name]) => Object.hasOwn(filter.shape, name) && !NOT_FILTERS.includes(name),
  );
  return queryString(Object.fromEntries(filters));
}
