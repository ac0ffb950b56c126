import type { Bitset } from "./bitset";

/** Enough for every day of a `Date`, counted from one before them all. */
const DIGITS = 28;
const EPOCH = 2 ** (DIGITS - 1);

/**
 * A day can be tagged by the binary digits that it has, lowest first. Any range of days is then
 * found with this many sets, however many days there are.
 */
export const DAY_DIGITS = Array.from({ length: DIGITS }, (_, place) => String(place));

export function digitsOf(day: number): string[] {
  const number = numberOf(day);
  return DAY_DIGITS.filter((_, place) => (number >>> place) & 1);
}

/** Those of a set whose day is before this one. `having` has a set for each of `DAY_DIGITS`. */
export function beforeDay(day: number, set: Bitset, having: Bitset[]): Bitset {
  return set.below(numberOf(day), having);
}

function numberOf(day: number): number {
  return Math.min(Math.max(day + EPOCH, 0), 2 ** DIGITS - 1);
}
