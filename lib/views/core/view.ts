import type { z } from "zod";
import type { Cited } from "@/lib/model/source";
import type { Database } from "@/lib/store/database";

/** One question to the database. A page, its JSON and its CSV all ask the same view. */
export interface View<
  Filter extends z.ZodObject = z.ZodObject,
  Result extends z.ZodObject = z.ZodObject,
> {
  /** Its path under `/api`. `{id}` arrives as the filter's `id`. */
  path: string;
  summary: string;
  filter: Filter;
  result: Result;
  query(db: Database, filter: z.output<Filter>): Cited<z.infer<Result>>;
  /** The rows of its CSV, where they are more than its `items`. */
  csvRows?(result: z.infer<Result>): object[];
  /** The parameters that ask for the page after this one, if it is not reached by a cursor. */
  sequel?(result: z.infer<Result>): Record<string, string> | undefined;
}

export function defineView<Filter extends z.ZodObject, Result extends z.ZodObject>(
  view: View<Filter, Result>,
): View<Filter, Result> {
  return view;
}

export function hasPages({ filter }: View): boolean {
  return "limit" in filter.shape;
}

export type ResultOf<V extends View> = z.infer<V["result"]>;

export type ItemOf<V extends View> = ResultOf<V> extends { items: (infer Item)[] } ? Item : never;

/** A question that cannot be answered as it was put. */
export class ViewError extends Error {
  constructor(
    readonly code: "bad_parameter" | "not_found",
    message: string,
  ) {
    super(message);
  }

  get status(): number {
    return this.code === "not_found" ? 404 : 400;
  }
}
