import { getOrCreate } from "@/lib/model/collections";
import { dayOf } from "@/lib/model/time";
import type { Database } from "@/lib/store/database";
import type { TalliedFacet } from "@/lib/store/facets";
import { Answers } from "../core/answers";
import { type Span, spanOf, splitByDay } from "../core/period";
import { rollUps } from "../core/roll-ups";
import { entriesOf } from "./entries";
import { type ActionDimension, type ActionFilter, facetTest } from "./selection";

/** A count for each is faster than a GROUP BY. */
const ROWS_OF_EACH_FACET = `
  SELECT (SELECT count(*) FROM activity a INDEXED BY activity_by_facet
          WHERE a.facet = j.value AND a.time >= @from AND a.time < @to)
  FROM json_each(@facets) j`;

/** These outlast an ingest: a facet whose rows it has changed is a new object. */
const totalsInSpans = new Answers(16);

/** A facet with a part of its tally: day, count, day, count and so on. */
export interface Counted {
  facet: TalliedFacet;
  total: number;
  tally: ArrayLike<number>;
}

/** How many actions the filter selects, by facet and day. `dimensions` are those that apply. */
export function countActions(db: Database, filter: ActionFilter, dimensions?: ActionDimension[]) {
  const { slice, run, descendants } = filter;
  const span = spanOf(filter);
  const inScope = rollUps(db).counts.remember({ slice, run, descendants, span }, () =>
    slice === undefined && run === undefined
      ? fromTallies(db, span)
      : fromEntries(db, filter, span),
  );
  const passes = facetTest(filter, dimensions);
  return inScope.filter(({ facet }) => passes(facet));
}

export function totalOf(counted: Counted[]): number {
  return counted.reduce((sum, { total }) => sum + total, 0);
}

function fromEntries(db: Database, filter: ActionFilter, { from, to }: Span): Counted[] {
  const { times, facets } = entriesOf(db, filter);
  const known = rollUps(db).facets;
  const counted = new Map<number, Counted & { tally: number[] }>();
  times.forEach((time, index) => {
    if (time < from || time >= to) return;
    const id = facets[index]!;
    const sums = getOrCreate(counted, id, () => ({ facet: known.get(id)!, total: 0, tally: [] }));
    const { tally } = sums;
    if (tally[tally.length - 2] !== dayOf(time)) tally.push(dayOf(time), 0);
    tally[tally.length - 1]! += 1;
    sums.total += 1;
  });
  return [...counted.values()];
}

function fromTallies(db: Database, span: Span): Counted[] {
  const { includes, edges } = splitByDay(span);
  const wholeDays = [...rollUps(db).facets.values()].map((facet): Counted => {
    const { tally } = facet;
    let [start, end, total] = [0, tally.length, facet.total];
    for (; start < end && !includes(tally[start]!); start += 2) total -= tally[start + 1]!;
    for (; start < end && !includes(tally[end - 2]!); end -= 2) total -= tally[end - 1]!;
    return { facet, total, tally: tally.subarray(start, end) };
  });
  return [
    ...wholeDays.filter(({ total }) => total > 0),
    ...edges.flatMap((edge) => inPartOfDay(db, edge)),
  ];
}

function inPartOfDay(db: Database, span: Span): Counted[] {
  const day = dayOf(span.from);
  const totals = totalsInSpans.remember(span, () => new WeakMap<TalliedFacet, number>());
  const all = [...rollUps(db).facets.values()];
  const uncounted = all.filter((facet) => !totals.has(facet) && facet.tally.includes(day));
  const facets = JSON.stringify(uncounted.map(({ id }) => id));
  const found = db.column<number>(ROWS_OF_EACH_FACET, { ...span, facets });
  uncounted.forEach((facet, at) => totals.set(facet, found[at]!));
  return all.flatMap((facet) => {
    const total = totals.get(facet);
    return total ? { facet, total, tally: [day, total] } : [];
  });
}
