export interface Zoned {
  date: string;
  clock: string;
  /** `UTC`, or the offset from it, such as `UTC+02:00`. */
  label: string;
}

const offsetFormats = new Map<string, Intl.DateTimeFormat>();

/** Only the offset is taken from `Intl`, so the server and every browser write the same text. */
export function zoned(iso: string, zone: string): Zoned {
  const offset = zone === "UTC" ? undefined : offsetOf(iso, zone);
  const shifted = offset ? new Date(Date.parse(iso) + offset.minutes * 60_000).toISOString() : iso;
  const [date = "", clock = ""] = shifted.split("T");
  return { date, clock: clock.slice(0, 8), label: `UTC${offset?.text ?? ""}` };
}

function offsetOf(iso: string, timeZone: string) {
  const format =
    offsetFormats.get(timeZone) ??
    new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  offsetFormats.set(timeZone, format);
  const [text, sign, hours, minutes] =
    /([+-])(\d\d):(\d\d)/.exec(format.format(Date.parse(iso))) ?? [];
  const size = Number(hours) * 60 + Number(minutes);
  return size > 0 ? { text, minutes: sign === "-" ? -size : size } : undefined;
}

export function inFull({ date, clock, label }: Zoned): string {
  return `${date} ${clock} ${label}`;
}
