import { z } from "zod";
import { ADMISSION_KINDS, ADMISSION_STATUSES } from "@/lib/model/admission";
import { textAt } from "@/lib/model/cell-fields";
import { type CitedField, reported, unknown } from "@/lib/model/field";
import { field, textField } from "@/lib/model/field-schemas";
import type { StoredRecord } from "@/lib/model/record";
import { admissionRules } from "@/lib/rules/admissions";
import { expectationOf, requestOf } from "@/lib/rules/admissions/asked";
import { decisionOf, isWorkbench, statedStatuses, wordsOf } from "@/lib/rules/admissions/parts";
import { checkCounts, checkCountsOf } from "../decisions/checks";
import {
  type Entry,
  entryFields,
  entryFieldsOf,
  placeFields,
  placeFieldsOf,
} from "../decisions/entry";

const wordsField = field(z.array(z.string()));

export const admissionItem = z.object({
  id: z.string(),
  kind: z.enum(ADMISSION_KINDS),
  ...placeFields,
  intent: textField,
  authority: textField,
  transports: wordsField,
  tools: wordsField,
  status: textField.describe("As recorded."),
  expected_status: z
    .enum(ADMISSION_STATUSES)
    .nullable()
    .describe("What the policy gives for the request and its evidence; null without them."),
  why: z.array(z.string()),
  recovery: z.array(z.string()),
  ...checkCounts,
  ...entryFields,
});

export function recordedStatus(record: StoredRecord): CitedField<string> {
  const decision = decisionOf(record);
  if (isWorkbench(record)) return textAt(decision.at("status"));
  const candidates = statedStatuses(record).map(({ status, cell }) => {
    return { value: status, sources: [cell.cite] };
  });
  if (candidates.length > 1) return { state: "conflicted", candidates };
  const [only] = candidates;
  if (only) return reported(only.value, only.sources);
  return unknown("None of available, degraded and blocked is true.", [decision.cite]);
}

export function admissionItemOf(entry: Entry) {
  const { record } = entry;
  const decision = decisionOf(record);
  const times = ["timestamp", "created_at", "started_at"].map((path) => record.root.at(path));
  return {
    id: record.name,
    kind: record.kind as (typeof ADMISSION_KINDS)[number],
    ...placeFieldsOf(entry, times.find((cell) => cell.time !== undefined) ?? record.root),
    ...requestOf(record),
    status: recordedStatus(record),
    expected_status: expectationOf(record, entry.around)?.status ?? null,
    why: wordsOf(decision.at("why")),
    recovery: wordsOf(decision.at("recovery")),
    ...checkCountsOf(admissionRules, entry),
    ...entryFieldsOf(entry),
  };
}
