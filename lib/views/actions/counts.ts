import { getOrCreate } from "@/lib/model/collections";
import { dayOf } from "@/lib/model/time";
import type { Database } from "@/lib/store/database";
import type { TalliedFacet } from "@/lib/store/facets";
import { type DayCount, Tally } from "@/lib/store/tally";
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
const countsInSpans = new Answers(16);

const NO_DAYS = Tally.of([]);

/** A facet with a part of its tally. */
export interface Counted {
  facet: TalliedFacet;
  tally: Tally;
}

/** How many actions the filter selects, by facet and day. `dimensions` are those that apply. */
export function countActions(db: Database, filter: ActionFilter, dimensions?: ActionDimension[]) {
  const { slice, run, descendants } = filter;
  const span = spanOf(filter);
  const inScope = rollUps(db).counts.remember({ slice, run, descendants, span }, () =>
    slice === undefined && run === undefined
      ? countInSpan(db, [...rollUps(db).facets.values()], span)
      : fromEntries(db, filter, span),
  );
  const passes = facetTest(filter, dimensions);
  return inScope.filter(({ facet }) => passes(facet));
}

export function totalOf(counted: Counted[]): number {
  return counted.reduce((sum, { tally }) => sum + tally.total, 0);
}

function fromEntries(db: Database, filter: ActionFilter, { from, to }: Span): Counted[] {
  const { times, facets } = entriesOf(db, filter);
  const known = rollUps(db).facets;
  const perFacet = new Map<number, DayCount[]>();
  times.forEach((time, index) => {
    if (time < from || time >= to) return;
    const counts = getOrCreate(perFacet, facets[index]!, () => []);
    const latest = counts.at(-1);
    if (latest?.[0] === dayOf(time)) latest[1] += 1;
    else counts.push([dayOf(time), 1]);
  });
  return [...perFacet].map(([id, counts]) => ({ facet: known.get(id)!, tally: Tally.of(counts) }));
}

/** Those of the facets that have rows in a span, each once or more. */
export function countInSpan(db: Database, all: TalliedFacet[], span: Span): Counted[] {
  const { firstDay, endDay, edges } = splitByDay(span);
  const inWholeDays = countEach(all, { firstDay, endDay }, (facets) =>
    facets.map(({ tally }) => tally.between(firstDay, endDay)),
  );
  const inEdges = edges.map((edge) => countEach(all, edge, (facets) => inEdge(db, edge, facets)));
  return inWholeDays.concat(...inEdges);
}

/** `count` is given only the facets that are new to this part of a period. */
function countEach(all: TalliedFacet[], part: object, count: (facets: TalliedFacet[]) => Tally[]) {
  const known = countsInSpans.remember(part, () => new WeakMap<TalliedFacet, Counted>());
  const uncounted = all.filter((facet) => !known.has(facet));
  const tallies = count(uncounted);
  uncounted.forEach((facet, at) => known.set(facet, { facet, tally: tallies[at]! }));
  return all.map((facet) => known.get(facet)!).filter(({ tally }) => tally.total > 0);
}

function inEdge(db: Database, edge: Span, facets: TalliedFacet[]): Tally[] {
  const day = dayOf(edge.from);
  const ids = facets.filter(({ tally }) => tally.has(day)).map(({ id }) => id);
  const found = db.column<number>(ROWS_OF_EACH_FACET, { ...edge, facets: JSON.stringify(ids) });
  const tallies = new Map(ids.map((id, at) => [id, Tally.of([[day, found[at]!]])]));
  return facets.map(({ id }) => tallies.get(id) ?? NO_DAYS);
}
