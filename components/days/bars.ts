import { DAY_MS, isoTime, readDayOrTime } from "@/lib/model/time";
import { VERDICTS } from "@/lib/model/vocabulary";
import type { ItemOf } from "@/lib/views/core/view";
import type { days } from "@/lib/views/usage/days";
import { type Query, single } from "../url/query";

export type Day = ItemOf<typeof days>;

export const STACKED = [...VERDICTS, "unavailable"] as const;
export type Stacked = (typeof STACKED)[number];

export interface Bar {
  /** The first UTC date in it. */
  start: string;
  /** The filters for its part of the period. */
  period: { from: string; to?: string };
  verdicts: Day["verdicts"];
}

const MOST_BARS = 130;
const WEEK_MS = 7 * DAY_MS;
const NO_LATER_DATE = Date.UTC(10_000, 0);
const A_MONDAY = Date.UTC(1970, 0, 5);

interface Unit {
  name: string;
  length: number;
  /** Counts the units since a fixed one, and back. */
  indexOf(date: Date): number;
  startOf(index: number): number;
}

function ofDays(name: string, length: number): Unit {
  return {
    name,
    length,
    indexOf: (date) => Math.floor((date.getTime() - A_MONDAY) / length),
    startOf: (index) => A_MONDAY + index * length,
  };
}

function ofMonths(name: string, months: number): Unit {
  return {
    name,
    length: months * 30 * DAY_MS,
    indexOf: (date) => Math.floor((date.getUTCFullYear() * 12 + date.getUTCMonth()) / months),
    startOf: (index) => new Date(0).setUTCFullYear(0, index * months),
  };
}

const UNITS = [ofDays("day", DAY_MS), ofDays("week", WEEK_MS), ofMonths("month", 1)];
const LONGEST_UNIT = ofMonths("year", 12);

/** Dated days, earliest first, as bars of the shortest unit that fits. A gap keeps its place. */
export function barsOf(dated: Day[], scope: Query): { unit: string; bars: Bar[] } {
  const dates = dated.map(({ day }) => new Date(day));
  const [first, last] = [dates[0], dates.at(-1)];
  if (!first || !last) return { unit: "day", bars: [] };

  const span = last.getTime() - first.getTime();
  const unit = UNITS.find(({ length }) => span / length < MOST_BARS) ?? LONGEST_UNIT;
  const offset = unit.indexOf(first);
  const [from = -Infinity, to = Infinity] = [scope.from, scope.to].map(timeIn);
  const bars = Array.from({ length: unit.indexOf(last) - offset + 1 }, (_, at): Bar => {
    const [start, end] = [unit.startOf(offset + at), unit.startOf(offset + at + 1)];
    const until = Math.min(end, to);
    const period = {
      from: shortly(Math.max(start, from)),
      to: until < NO_LATER_DATE ? shortly(until) : undefined,
    };
    return { start: shortly(start), period, verdicts: {} };
  });

  for (const { day, verdicts } of dated) {
    const sums = bars[unit.indexOf(new Date(day)) - offset]!.verdicts;
    for (const verdict of STACKED) {
      if (verdicts[verdict]) sums[verdict] = (sums[verdict] ?? 0) + verdicts[verdict];
    }
  }
  return { unit: unit.name, bars };
}

export function totalOf(verdicts: Day["verdicts"]): number {
  return Object.values(verdicts).reduce((sum, count) => sum + count, 0);
}

function timeIn(parameter: Query[string]): number | undefined {
  const reading = readDayOrTime(single(parameter));
  return "time" in reading ? reading.time : undefined;
}

function shortly(time: number): string {
  return isoTime(time).replace("T00:00:00.000Z", "");
}

const FINEST_PARTS = 50;

/** One denial among thousands of calls must still be seen. */
export function leastDrawn(bars: Bar[]): number {
  return Math.floor(Math.max(...bars.map(({ verdicts }) => totalOf(verdicts))) / FINEST_PARTS);
}
