import { z } from "zod";
import { groupBy } from "@/lib/model/collections";
import { isoDay } from "@/lib/model/time";
import { ACTION_KINDS, VERDICTS } from "@/lib/model/vocabulary";
import { UNDATED_DAY } from "@/lib/store/facets";
import { type Counted, countActions, totalOf } from "../actions/counts";
import { type ActionFilter, actionFilter } from "../actions/selection";
import { Answers } from "../core/answers";
import { scopeFilter } from "../core/filters";
import { leftOut } from "../core/period";
import { rollUps } from "../core/roll-ups";
import { defineView } from "../core/view";
import { KeptSum } from "./kept-sum";

const COLUMNS = [...VERDICTS, "unavailable"] as const;

/** These outlast an ingest. A chart has one for each of its kinds and verdicts. */
const latestSums = new Answers(128);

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
      itemsOf(countActions(db, filter), filter),
    );
    return { items, undated: leftOut(filter, (undated) => totalOf(countActions(db, undated))) };
  },
});

function itemsOf(counted: Counted[], filter: ActionFilter) {
  return ACTION_KINDS.flatMap((kind) => {
    const ofKind = counted.filter(({ facet }) => facet.kind === kind);
    return verdictsPerDay(ofKind, { filter, kind }).map(([day, verdicts]) => {
      return { day: day === UNDATED_DAY ? "undated" : isoDay(day), kind, verdicts };
    });
  });
}

function verdictsPerDay(counted: Counted[], question: object) {
  const byVerdict = groupBy(counted, ({ facet }) => facet.verdict ?? "unavailable");
  const perDay = new Map<number, z.infer<typeof dayItem>["verdicts"]>();
  for (const verdict of COLUMNS) {
    const tallies = byVerdict.get(verdict)?.map(({ tally }) => tally);
    if (!tallies) continue;
    const sum = latestSums.remember({ question, verdict }, () => new KeptSum()).of(tallies);
    for (const [day, count] of sum.counts()) {
      perDay.set(day, { ...perDay.get(day), [verdict]: count });
    }
  }
  return [...perDay].sort(([a], [b]) => a - b);
}
