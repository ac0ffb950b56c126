import { withoutFloatError } from "./rounding";

const SECONDS_IN: [RegExp, number][] = [
  [/^(ms|milliseconds?)$/, 0.001],
  [/^(s|secs?|seconds?)$/, 1],
  [/^(m|mins?|minutes?)$/, 60],
  [/^(h|hrs?|hours?)$/, 3600],
];
const PART = /(\d{1,12}(?:\.\d{1,9})?) ?([a-z]{1,12}) ?/gy;

/** Reads `90s`, `14 min`, `1h 5m` or `PT4M`. A figure with no unit is not a duration. */
export function secondsOf(written: unknown): number | undefined {
  if (typeof written !== "string") return undefined;
  const text = written.trim().toLowerCase().replace(/^pt/, "");
  let seconds = 0;
  let read = 0;
  for (const [part, figure, unit = ""] of text.matchAll(PART)) {
    const scale = SECONDS_IN.find(([spelling]) => spelling.test(unit))?.[1];
    if (scale === undefined) return undefined;
    seconds += Number(figure) * scale;
    read += part.length;
  }
  return read > 0 && read === text.length ? withoutFloatError(seconds) : undefined;
}

export function secondsInMinutes(minutes: number): number {
  return withoutFloatError(minutes * 60);
}
