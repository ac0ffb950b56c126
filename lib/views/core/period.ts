import { DAY_MS, dayOf } from "@/lib/model/time";
import { UNDATED } from "@/lib/store/rows";
import { hasPeriod, isAllTime, type Scope } from "./filters";

/** `[from, to)` in milliseconds. What is undated lies at UNDATED. */
export interface Span {
  from: number;
  to: number;
}

export function spanOf(scope: Scope): Span {
  if (scope.undated) return { from: UNDATED, to: UNDATED + 1 };
  return { from: scope.from ?? -UNDATED, to: scope.to ?? UNDATED + Number(isAllTime(scope)) };
}

/** Roll-ups answer for whole days. The hours at either end need a look at the rows. */
export function splitByDay({ from, to }: Span) {
  const firstDay = from === UNDATED ? dayOf(from) : Math.ceil(from / DAY_MS);
  const endDay = dayOf(to) + Number(to > UNDATED);
  const edges = [
    { from, to: Math.min(to, firstDay * DAY_MS) },
    { from: Math.max(endDay, firstDay) * DAY_MS, to },
  ].filter((edge) => edge.from < edge.to && edge.from > -UNDATED && edge.to < UNDATED);
  return { firstDay, endDay, edges };
}

/** For the count of what a period leaves out: the same filter, asking for the undated instead. */
export function leftOut<Filter extends Scope, Count>(
  filter: Filter,
  count: (filter: Filter) => Count,
) {
  if (!hasPeriod(filter) || filter.undated) return undefined;
  return count({ ...filter, from: undefined, to: undefined, undated: true });
}

/** An SQL condition for what lasts from `first` to `last`. It takes the `Span` as parameters. */
export function overlapsSpan(first: string, last = first): string {
  return `coalesce(${first}, ${UNDATED}) < @to AND coalesce(${last}, ${UNDATED}) >= @from`;
}

/** An SQL condition for a moment. It takes the `Span` as parameters. */
export function inSpan(time: string): string {
  return `(${time} >= @from AND ${time} < @to)`;
}
