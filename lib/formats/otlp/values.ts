import { isPlausibleEpoch, type TimeReading } from "@/lib/model/time";
import { readName, readNumber, typeOf } from "../logs/values";

const HEX_ID = /^(?:[0-9a-f]{16}){1,2}$/i;
const BASE64_ID = /^(?:[\w+/-]{11}=|[\w+/-]{22}==)$/;

export function readId(raw: unknown): string | undefined {
  const id = readName(raw);
  return id === undefined ? undefined : plainId(id);
}

/** A trace or span id, in lower-case hex where it is hex or base64. */
export function plainId(id: string): string {
  if (BASE64_ID.test(id)) return Buffer.from(id, "base64").toString("hex");
  return HEX_ID.test(id) ? id.toLowerCase() : id;
}

/** An id of zeros is how some exporters write "none". */
export function realId(id: string | undefined): string | undefined {
  return id === undefined || /^0{16,}$/.test(id) ? undefined : id;
}

/** Nanoseconds as decimal digits, from text, a number, or the SDK's `[seconds, nanoseconds]`. */
export function readNanos(raw: unknown): string | undefined {
  if (typeof raw === "string" && /^\d{1,20}$/.test(raw.trim())) return raw.trim();
  const parts = Array.isArray(raw) ? raw.map(readNumber) : [0, readNumber(raw)];
  const [seconds, nanos] = parts.map((part) => (Number.isInteger(part) ? part : undefined));
  if (parts.length !== 2 || seconds === undefined || nanos === undefined) return undefined;
  return String(BigInt(seconds) * BigInt(1e9) + BigInt(nanos));
}

/** Rounded to the microsecond first, because a JSON number this large is off by some nanoseconds. */
export function millisOf(nanos: string): number {
  return Math.round(Number(nanos) / 1000) / 1000;
}

/** The unit is known here, so a small number is an offset from nowhere and not a time in seconds. */
export function readNanosTime(nanos: string | undefined): TimeReading | undefined {
  if (nanos === undefined || nanos === "0") return undefined;
  const time = Math.floor(millisOf(nanos));
  if (isPlausibleEpoch(time)) return { time };
  return { problem: "is not a plausible number of nanoseconds since 1970" };
}

const STATUS_CODES = ["unset", "ok", "error"];

export function readStatusCode(raw: unknown): number | undefined {
  const byName = STATUS_CODES.indexOf(typeOf(raw)?.replace("status_code_", "") ?? "");
  return byName >= 0 ? byName : readNumber(raw);
}
