import { z } from "zod";
import { ABSENCE_WORDS } from "@/lib/model/vocabulary";

/**
 * A kind's schema is also its list of kept fields. Plain `z.string()` is an id, a name or a
 * reference: kept, less any credentials. These are the strings that need more care.
 */
export type Role = {
  role: "prose" | "content" | "time" | "date" | "day_or_time" | "word" | "called_name";
};

export const roles = z.registry<Role>();

/** Free text. Withheld where its record is labelled confidential or above. */
export const prose = z.string().register(roles, { role: "prose" });

/** A prompt, model text, an argument, a command line or output. Only its name is kept. */
export const content = z.unknown().register(roles, { role: "content" });

export const time = z.string().meta({ format: "date-time" }).register(roles, { role: "time" });
export const date = z.string().meta({ format: "date" }).register(roles, { role: "date" });
export const dayOrTime = z.string().register(roles, { role: "day_or_time" });

/** A word from a list that upstream leaves open. It is read in lower case. */
export const word = z.string().register(roles, { role: "word" });

/** The name in a model's call. A model can put anything there, so only what is a name is kept. */
export const calledName = z.string().register(roles, { role: "called_name" });

export const isCalledName = (value: unknown): value is string =>
  typeof value === "string" && /^[\w.:-]{1,100}$/.test(value);

/** An id, a name or a reference that must not be empty. */
export const name = z.string().min(1);

export function orAbsent<T extends z.ZodType>(schema: T) {
  return z.union([z.enum(ABSENCE_WORDS), schema]).nullable();
}

export function oneOrMany<T extends z.ZodType>(schema: T) {
  return z.union([z.array(schema), schema]);
}

/** An object from a prose contract: any field may be absent or null, and others may be added. */
export function loose<Shape extends Record<string, z.ZodType>>(shape: Shape) {
  const fields = Object.entries(shape).map(([key, schema]) => [key, schema.nullish()]);
  return z.looseObject(
    Object.fromEntries(fields) as {
      [Key in keyof Shape]: z.ZodOptional<z.ZodNullable<Shape[Key]>>;
    },
  );
}
