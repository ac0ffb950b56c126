import type { z } from "zod";
import { saysNone } from "@/lib/model/cell";
import { isOneOf } from "@/lib/model/collections";
import type { Json } from "@/lib/model/json";
import { limitMessage, LIMITS } from "@/lib/model/limits";
import { plainTime, readDayOrTime, readTime, type TimeReading } from "@/lib/model/time";
import { ABSENCE_WORDS } from "@/lib/model/vocabulary";
import { isCalledName, type Role } from "./fields";
import type { Keeping } from "./keeping";
import { scrub } from "./scrub";

export type Keeper = (value: unknown, pointer: string, keeping: Keeping) => Json;

const TRUE_WORDS = ["true", "yes", "on", "y", "1"];
const FALSE_WORDS = ["false", "no", "off", "n", "0"];
const NUMBER = /^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/i;
const BARE_DATE = /^\d{4}-\d{2}-\d{2}$/;

/** The keeper for a plain value, or nothing if values of this sort are not kept. */
export function scalarKeeperOf(
  definition: z.core.$ZodTypes["_zod"]["def"],
  role: Role["role"] | undefined,
): Keeper | undefined {
  if (role === "prose") return keepProse;
  if (role === "word") return keepWord;
  if (role === "called_name") return keepCalledName;
  if (role === "time") return timeKeeper(readTime);
  if (role === "date" || role === "day_or_time") return timeKeeper(readDayOrTime);
  if (definition.type === "string") return keepName;
  if (definition.type === "number") return keepNumber;
  if (definition.type === "boolean") return keepFlag;
  if (definition.type === "enum") return choiceKeeper(Object.values(definition.entries));
  if (definition.type === "literal") return choiceKeeper(definition.values);
  return undefined;
}

export function hasSeveralWords(text: string): boolean {
  return /\S\s+\S/.test(text);
}

/** A word for the lack of a value gives nothing away, and withheld it would pass for a value. */
export function saysNothing(value: unknown): value is string {
  return isOneOf(value, ABSENCE_WORDS) || saysNone(value);
}

function keepName(value: unknown, pointer: string, keeping: Keeping): string {
  const written = keeping.asText(value, pointer);
  if (written.length > LIMITS.text_length.most) {
    keeping.fault(pointer, `is withheld: ${limitMessage("text_length")}`);
    return keeping.withhold(written, pointer) as string;
  }
  // Several words in a labelled record are free text, in any field but an id.
  const isFreeText = keeping.sensitive && hasSeveralWords(written) && !saysNothing(written);
  if (isFreeText && !keeping.idPointers.includes(pointer)) {
    return keeping.withhold(written, pointer) as string;
  }
  const clean = scrub(written);
  if (clean !== written) keeping.withhold(written, pointer);
  const plain = clean.trim();
  const absence = plain.length <= 11 && plain.toLowerCase();
  return keeping.respelt(clean, isOneOf(absence, ABSENCE_WORDS) ? absence : plain, pointer);
}

function keepProse(value: unknown, pointer: string, keeping: Keeping): Json {
  const written = keeping.asText(value, pointer).replaceAll("\r\n", "\n").trim();
  if (keeping.sensitive && !saysNothing(written)) {
    return keeping.withhold(written, pointer);
  }
  return keepName(written, pointer, keeping);
}

function keepWord(value: unknown, pointer: string, keeping: Keeping): Json {
  const name = keepName(value, pointer, keeping);
  return keeping.respelt(keeping.spelling?.[pointer] ?? name, name.toLowerCase(), pointer);
}

function keepCalledName(value: unknown, pointer: string, keeping: Keeping): Json {
  return isCalledName(value) ? keepName(value, pointer, keeping) : keeping.withhold(value, pointer);
}

function keepNumber(value: unknown, pointer: string, keeping: Keeping): Json {
  if (typeof value === "number" && Number.isFinite(value)) return value;
  const isNumeric = typeof value === "string" && NUMBER.test(value.trim());
  if (isNumeric && Number.isFinite(Number(value))) {
    return keeping.respelt(value, Number(value), pointer);
  }
  return keepName(value, pointer, keeping);
}

function keepFlag(value: unknown, pointer: string, keeping: Keeping): Json {
  if (typeof value === "boolean") return value;
  const word = String(value).trim().toLowerCase();
  if (TRUE_WORDS.includes(word)) return keeping.respelt(value, true, pointer);
  if (FALSE_WORDS.includes(word)) return keeping.respelt(value, false, pointer);
  return keepName(value, pointer, keeping);
}

function choiceKeeper(choices: readonly unknown[]): Keeper {
  const byLowerCase = new Map(choices.map((choice) => [String(choice).toLowerCase(), choice]));
  return (value, pointer, keeping) => {
    if (choices.includes(value)) return value as Json;
    const choice = byLowerCase.get(keeping.asText(value, pointer).trim().toLowerCase());
    if (choice !== undefined) return keeping.respelt(value, choice as Json, pointer);
    if (typeof choices[0] === "boolean") return keepFlag(value, pointer, keeping);
    if (typeof choices[0] === "number") return keepNumber(value, pointer, keeping);
    return keepName(value, pointer, keeping);
  };
}

function timeKeeper(read: (written: unknown) => TimeReading): Keeper {
  return (value, pointer, keeping) => {
    const reading = read(value);
    if ("time" in reading) {
      if (typeof value === "string" && isPlain(value)) return value;
      const plain = plainTime(reading.time);
      const isDay = read === readDayOrTime && "problem" in readTime(value);
      return keeping.respelt(value, isDay ? plain.slice(0, 10) : plain, pointer);
    }
    const kept = keepName(value, pointer, keeping);
    if (!isOneOf(kept, ABSENCE_WORDS)) keeping.fault(pointer, `"${kept}" ${reading.problem}`);
    return kept;
  };
}

function isPlain(time: string): boolean {
  return /^\d{4}-\d\d-\d\dT\d\d:\d\d:[0-5]\d(\.(?!000)\d{3})?Z$/.test(time) || BARE_DATE.test(time);
}
