import { z } from "zod";
import type { Field } from "./field";
import { sources } from "./source";

export function field<T extends z.ZodType>(value: T) {
  const candidate = z.object({ value, estimated: z.literal(true).optional(), sources });
  return z.discriminatedUnion("state", [
    z.object({ state: z.enum(["reported", "estimated"]), value, sources }),
    z.object({ state: z.literal("conflicted"), candidates: z.array(candidate) }),
    z.object({ state: z.enum(["unknown", "unavailable"]), reason: z.string(), sources }),
  ]) as unknown as z.ZodType<Field<z.infer<T>>>;
}

export const textField = field(z.string()).meta({ id: "TextField" });
export const numberField = field(z.number()).meta({ id: "NumberField" });
