import { z } from "zod";
import { groupBy } from "@/lib/model/collections";
import { isoDay } from "@/lib/model/time";
import { ACTION_KINDS, VERDICTS } from "@/lib/model/vocabulary";
import { UNDATED_DAY } from "@/lib/store/facets";
import { type Counted, countActions, totalOf } from "../actions/counts";
import { actionFilter } from "../actions/selection";
import { scopeFilter } from "../core/filters";
import { leftOut } from "../core/period";
import { rollUps } from "../core/roll-ups";
import { defineView } from "../core/view";

const COLUMNS = [...VERDICTS, "unavailable"] as const;

const dayItem = z.object({
  day: z.string().describe("A UTC date, or `undated`."),
  kind: z.enum(ACTION_KINDS),
  verdicts: z.partialRecord(z.enum(COLUMNS), z.int()),
});

export const days = defineView({
  path: "days",
  summary: "Actions per UTC day, kind and verdict. A day with none recorded is left out.",
  filter: scopeFilter.extend(actionFilter.shape),
  result: z.object({ items: z.array(dayItem), undated: z.int().optional() }),
  query(db, filter) {
    const items = rollUps(db).counts.remember({ days: filter }, () =>
      itemsOf(countActions(db, filter)),
    );
    return { items, undated: leftOut(filter, (undated) => totalOf(countActions(db, undated))) };
  },
});

function itemsOf(counted: Counted[]) {
  return ACTION_KINDS.flatMap((kind) => {
    const perDay = verdictsPerDay(counted.filter(({ facet }) => facet.kind === kind));
    return perDay.map(([day, verdicts]) => {
      return { day: day === UNDATED_DAY ? "undated" : isoDay(day), kind, verdicts };
    });
  });
}

function verdictsPerDay(counted: Counted[]) {
  const byVerdict = groupBy(counted, ({ facet }) => facet.verdict ?? "unavailable");
  const perDay = new Map<number, z.infer<typeof dayItem>["verdicts"]>();
  for (const verdict of COLUMNS) {
    for (const [day, sum] of sumsPerDay(byVerdict.get(verdict) ?? [])) {
      perDay.set(day, { ...perDay.get(day), [verdict]: sum });
    }
  }
  return [...perDay].sort(([a], [b]) => a - b);
}

/** Summed in a list, which is several times faster than a map. One with large gaps acts as a map. */
function sumsPerDay(counted: Counted[]): [day: number, sum: number][] {
  const first = counted.reduce((least, { tally }) => Math.min(least, tally[0]!), UNDATED_DAY);
  const sums: number[] = [];
  for (const { tally } of counted) {
    for (let at = 0; at < tally.length; at += 2) {
      const place = tally[at]! - first;
      sums[place] = (sums[place] ?? 0) + tally[at + 1]!;
    }
  }
  return Object.entries(sums).map(([place, sum]) => [first + Number(place), sum]);
}
