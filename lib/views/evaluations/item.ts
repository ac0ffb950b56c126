import { z } from "zod";
import { factsOf, keyMatches, REVIEW_STATES } from "@/lib/model/evaluation";
import { sources } from "@/lib/model/source";
import { evaluationRules } from "@/lib/rules/evaluations";
import { isAccepted, reviewOf } from "@/lib/rules/evaluations/acceptance";
import { labelAt } from "@/lib/rules/evaluations/list";
import { checkCounts, checkCountsOf } from "../decisions/checks";
import { type Entry, entryFields, entryFieldsOf } from "../decisions/entry";

const text = z.string().nullable();
const verdict = z.boolean().nullable().describe("As recorded; null where the record has none.");

export const evaluationItem = z.object({
  host: text,
  case: text,
  language: text,
  skill_mode: text,
  review_key: z.string().describe("The stated key, else the recomputed one."),
  computed_key: z.string(),
  key_matches: z.boolean().nullable().describe("Null where the observation states no key."),
  routing_passed: verdict,
  arguments_passed: verdict,
  review: z.enum(REVIEW_STATES),
  accepted: z.boolean().describe("Derived, and never copied from the file."),
  sources: sources.describe("The reviews that settle `review`, or that are void."),
  ...checkCounts,
  ...entryFields,
});

export function evaluationItemOf(entry: Entry) {
  const { record, around } = entry;
  const label = (field: string) => labelAt(record.root.at(field)) ?? null;
  const review = reviewOf(record, around);
  return {
    host: label("host"),
    case: label("case"),
    language: label("language"),
    skill_mode: label("skill_mode"),
    review_key: record.name,
    computed_key: factsOf(record).key,
    key_matches: keyMatches(record) ?? null,
    routing_passed: record.root.at("routing_passed").flag ?? null,
    arguments_passed: record.root.at("arguments_passed").flag ?? null,
    review: review.state,
    accepted: isAccepted(record, around),
    sources: review.verdicts.map((each) => each.cite),
    ...checkCountsOf(evaluationRules, entry),
    ...entryFieldsOf(entry),
  };
}
