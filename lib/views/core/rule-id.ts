import { z } from "zod";
import { RULES } from "@/lib/rules/registry";

const IDS = new Set(RULES.map(({ id }) => id));

/** A mistyped rule must fail, not pass for one that nothing breaks. */
export const ruleId = z.string().refine((id) => IDS.has(id), "is not a rule; see /api/rules");
