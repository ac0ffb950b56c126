import { memoised } from "./collections";

export const DAY_MS = 86_400_000;

export type TimeReading = { time: number } | { problem: string };

const DATE = /^\d{4}-\d{2}-\d{2}$/;
const DATE_TIME =
  /^(\d{4})[-/](\d{2})[-/](\d{2})[T ]\s*(\d{1,2}):(\d{2})(?::(\d{2})(?:[.,](\d+))?)?\s*(.*)$/i;
/** Go and JavaScript print the zone's name after its offset. */
const OFFSET = /^(?:UTC|GMT)?([+-])(\d{1,2}):?(\d{2})?(?: [A-Z]{2,5}| \(.*\))?$/i;
const COMPACT = /^(\d{4})(\d{2})(\d{2})T(\d{2})(\d{2})(\d{2})/;
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const MONTH_BY_NAME =
  /^(?:[a-z]{3},? )?(?:(\d{1,2}) ([a-z]{3})[a-z]*|([a-z]{3})[a-z]* (\d{1,2}),?) (\d{4}) /i;
/** As Windows PowerShell writes a time in JSON. */
const DOT_NET = /^\/Date\((\d+)(?:[+-]\d{4})?\)\/$/;
/** As programs write it, so that each digit has a known place. */
const USUAL_TIME =
  /^[12]\d{3}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])T(?:[01]\d|2[0-3])(?::[0-5]\d){2}(?:\.\d{3})?Z$/;
const DAY_AND_MONTH_FIRST = /^\d{1,2}[/.-]\d{1,2}[/.-]\d{2,4}\b/;
const ZERO = "0".charCodeAt(0);
const NUMERIC = /^\d+(\.\d+)?$/;

/** Reads a moment without guessing: the result never depends on the machine's zone or locale. */
export function readTime(written: unknown): TimeReading {
  if (typeof written === "number") return readEpoch(written);
  if (typeof written !== "string") return { problem: "is not a time" };
  const usual = USUAL_TIME.test(written) ? usualTime(written) : undefined;
  if (usual !== undefined) return { time: usual };

  const text = written.trim();
  const parts = DATE_TIME.exec(text) ?? DATE_TIME.exec(withIsoDate(text));
  if (parts) return readDateTime(parts);
  const count = text.replace(DOT_NET, "$1");
  if (NUMERIC.test(count)) return readEpoch(Number(count));
  if (DATE.test(text)) return { problem: "is a date with no time of day or zone" };
  if (DAY_AND_MONTH_FIRST.test(text)) {
    return { problem: "is ambiguous: the order of day and month is not stated" };
  }
  return { problem: "is not an ISO 8601 time" };
}

/** Like `readTime`, but a bare date is accepted and stands for that day in UTC. */
export function readDayOrTime(written: unknown): TimeReading {
  const reading = readTime(written);
  if ("time" in reading || typeof written !== "string") return reading;
  const asDay = readTime(`${written.trim()} 00:00Z`);
  return "time" in asDay || DATE.test(written.trim()) ? asDay : reading;
}

export function timeOf(written: unknown): number | undefined {
  const reading = readTime(written);
  return "time" in reading ? reading.time : undefined;
}

export function isoTime(time: number): string {
  return new Date(time).toISOString();
}

/** As `isoTime`, less a fraction of zero: the spelling in which records are kept. */
export function plainTime(time: number): string {
  return isoTime(time).replace(".000Z", "Z");
}

/** Whole UTC days since 1970. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY_MS);
}

export function isoDay(day: number): string {
  return isoTime(day * DAY_MS).slice(0, 10);
}

/** Several times faster than `Date.parse`. Gives nothing for a day that its month lacks. */
function usualTime(text: string): number | undefined {
  const digits = (at: number) => text.charCodeAt(at) * 10 + text.charCodeAt(at + 1) - 11 * ZERO;
  const midnight = midnightOf(((digits(0) * 100 + digits(2)) * 100 + digits(5)) * 100 + digits(8));
  if (Number.isNaN(midnight)) return undefined;
  const fraction = text[19] === "." ? digits(20) * 10 + text.charCodeAt(22) - ZERO : 0;
  return midnight + ((digits(11) * 60 + digits(14)) * 60 + digits(17)) * 1000 + fraction;
}

/** Takes a date as one number, such as 20260302. */
const midnightOf = memoised(1000, (date: number) => {
  const [year, month, day] = [Math.floor(date / 10_000), Math.floor(date / 100) % 100, date % 100];
  const midnight = Date.UTC(year, month - 1, day);
  return new Date(midnight).getUTCDate() === day ? midnight : NaN;
});

/** Rewrites the other notations that leave no doubt: `20260302T090000`, `Mon, 02 Mar 2026`. */
function withIsoDate(text: string): string {
  const [date, dayFirst, monthSecond, monthFirst, daySecond, year] = MONTH_BY_NAME.exec(text) ?? [];
  if (date === undefined) return text.replace(COMPACT, "$1-$2-$3T$4:$5:$6");
  const month = MONTHS.indexOf((monthFirst ?? monthSecond ?? "").toLowerCase()) + 1;
  const padded = [month, dayFirst ?? daySecond].map((part) => String(part).padStart(2, "0"));
  return `${year}-${padded.join("-")} ${text.slice(date.length)}`;
}

function readDateTime(parts: RegExpExecArray): TimeReading {
  const [, year, month, day, hour, minute, second = "0", fraction = "", zone = ""] = parts;
  if (zone === "") return { problem: "has no time zone" };
  const offset = offsetMinutes(zone);
  if (offset === undefined) return { problem: "has a zone that is neither UTC nor an offset" };

  const midnight = Date.UTC(Number(year), Number(month) - 1, Number(day));
  // The year 1 is how Go and .NET write a time that was never set.
  const isRealDate = Number(year) >= 100 && new Date(midnight).getUTCMonth() === Number(month) - 1;
  if (!isRealDate || Number(hour) > 23 || Number(minute) > 59 || Number(second) > 60) {
    return { problem: "is not a real date and time" };
  }
  const seconds = (Number(hour) * 60 + Number(minute) - offset) * 60 + Number(second);
  return { time: midnight + seconds * 1000 + Number(fraction.padEnd(3, "0").slice(0, 3)) };
}

function offsetMinutes(zone: string): number | undefined {
  if (zone === "Z" || /^(z|utc|gmt)$/i.test(zone)) return 0;
  const [, sign, hours, minutes = "0"] = OFFSET.exec(zone) ?? [];
  if (hours === undefined || Number(hours) > 14 || Number(minutes) > 59) return undefined;
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

/** Between 1990 and 2200, only one of seconds, milli-, micro- and nanoseconds can fit. */
export function isPlausibleEpoch(ms: number): boolean {
  return ms >= Date.UTC(1990, 0) && ms < Date.UTC(2200, 0);
}

function readEpoch(count: number): TimeReading {
  const readings = [count * 1000, count, count / 1e3, count / 1e6];
  const time = readings.find(isPlausibleEpoch);
  if (time === undefined) return { problem: "is a number that is not a plausible epoch time" };
  // The nudge absorbs float error, so that 1.001 s does not become 1000 ms.
  return { time: Math.floor(time + 0.001) };
}
