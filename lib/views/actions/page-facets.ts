import { unique } from "@/lib/model/collections";
import { dayOf } from "@/lib/model/time";
import type { TalliedFacet } from "@/lib/store/facets";
import type { Heading } from "../core/list";
import type { Counted } from "./counts";

/**
 * The facets that can have a row on a page. SQLite looks into each that it is given, and with many
 * projects or tools most have nothing in the few days that a page spans.
 */
export function facetsOfPage(counted: Counted[], heading: Heading, limit: number): TalliedFacet[] {
  // Days are negated for a page that goes back in time, so that further on is always greater.
  const sign = heading.descends ? -1 : 1;
  const [time] = heading.position;
  const start = time === undefined ? -Infinity : sign * dayOf(Number(time));
  const nextDay = ({ tally }: Counted, after: number) => {
    const next = heading.descends ? tally.dayBefore(-after) : tally.dayAfter(after);
    return next === undefined ? Infinity : sign * next;
  };

  // A facet has at least a row on its next day. Those of the cursor's own day may all lie behind.
  const nextDays = Float64Array.from(counted.map((each) => nextDay(each, start))).sort();
  const end = nextDays[limit] ?? Infinity;
  return unique(
    counted.filter((each) => nextDay(each, start - 1) <= end).map(({ facet }) => facet),
  );
}
