import { z } from "zod";
import type { Json } from "@/lib/model/json";
import type { Amount, LogFacts } from "@/lib/model/log-facts";
import { isoTime, timeOf } from "@/lib/model/time";
import { WITHHELD } from "@/lib/model/vocabulary";
import { readAmount, readFlag, readIdentifier, readName, readNumber, readWord } from "./values";

/** What is noted on the side while a line is kept. Each is absent for most lines. */
export interface LineNotes {
  /** Values as written, by pointer, where they are stored in another spelling. */
  spelling?: Record<string, Json>;
  unread?: LogFacts["unread"];
}

/** How one field of a log is stored. Logs are too large for zod, so `schema` only describes it. */
export interface Keeper {
  schema: z.ZodType;
  keep(raw: unknown, pointer: string, notes: LineNotes): Json;
}

/** A value that `read` refuses may be anything at all, so it is withheld. */
export function scalar(schema: z.ZodType, read: (raw: unknown) => Json | undefined): Keeper {
  return {
    schema,
    keep(raw, pointer, notes) {
      if (raw === null || raw === "") return raw;
      const value = read(raw);
      if (value === undefined) return WITHHELD;
      const wasScrubbed = typeof value === "string" && value.includes("[redacted]");
      if (value !== raw && !wasScrubbed) (notes.spelling ??= {})[pointer] = raw as Json;
      return value;
    },
  };
}

export const name = scalar(z.string(), readName);
export const identifier = scalar(z.string(), readIdentifier);
export const word = scalar(z.string(), readWord);
export const integer = scalar(z.int(), readNumber);
export const flag = scalar(z.boolean(), readFlag);

export const amount = scalar(z.number().min(0), readAmount);

/** An amount that a run adds up. One that cannot be read is noted, since the sum then lacks it. */
export function counted(as: Amount): Keeper {
  return {
    schema: amount.schema,
    keep(raw, pointer, notes) {
      const kept = amount.keep(raw, pointer, notes);
      if (kept === WITHHELD) (notes.unread ??= {})[as] = pointer;
      return kept;
    },
  };
}

const ISO_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;
const LIKE_A_TIME = /^\d[\d\s:.,/T+-]{0,39}(?:[A-Z]{1,5})?$/;

export const time = scalar(z.iso.datetime(), (raw) => {
  if (typeof raw === "string" && ISO_TIME.test(raw)) return raw;
  const moment = timeOf(raw);
  if (moment !== undefined) return isoTime(moment);
  const isScalar = typeof raw === "string" || typeof raw === "number";
  return isScalar && LIKE_A_TIME.test(String(raw)) ? raw : undefined;
});

export function list(item: Keeper): Keeper {
  return {
    schema: z.array(item.schema),
    keep(raw, pointer, notes) {
      if (!Array.isArray(raw)) return WITHHELD;
      return raw.map((each, index) => item.keep(each, `${pointer}/${index}`, notes));
    },
  };
}

/** For a field whose parts are safe to keep only in some of its forms. */
export function variants<Variant extends string>(
  keepers: Record<Variant, Keeper>,
  choose: (raw: unknown) => NoInfer<Variant>,
): Keeper {
  return {
    schema: z.union(Object.values<Keeper>(keepers).map((keeper) => keeper.schema)),
    keep: (raw, pointer, notes) => keepers[choose(raw)].keep(raw, pointer, notes),
  };
}
