import { z } from "zod";
import { ADMISSION_KINDS, ADMISSION_STATUSES, LEGACY_TRANSPORTS } from "@/lib/model/admission";
import type { Cell } from "@/lib/model/cell";
import type { StoredRecord } from "@/lib/model/record";
import { sourceRef, sources } from "@/lib/model/source";
import { admissionRules } from "@/lib/rules/admissions";
import { expectationOf } from "@/lib/rules/admissions/asked";
import { receiptFor } from "@/lib/rules/admissions/legacy";
import { decisionOf, holdsAdmission, inputsOf, isWorkbench } from "@/lib/rules/admissions/parts";
import { CAPABILITY_TYPES, exceedsAuthority, standingOf } from "@/lib/rules/admissions/policy";
import { mayExceedAuthority } from "@/lib/rules/admissions/request";
import { defineView, ViewError } from "../core/view";
import { checks, checksOf } from "../decisions/checks";
import { entryFilter, findEntry } from "../decisions/entry";
import { admissionItem, admissionItemOf } from "./item";

const requirement = z.object({
  type: z.enum(CAPABILITY_TYPES),
  name: z.string(),
  standing: z.enum(ADMISSION_STATUSES).describe("By its evidence: blocked where there is none."),
  exceeds_authority: z.boolean().nullable().describe("Null where that cannot be told."),
  source: sourceRef,
  evidence: z.object({ sources }),
});

const legacyValue = z.object({
  field: z.string(),
  value: z.string(),
  maps_to: z.string(),
  source: sourceRef,
});

export const admission = defineView({
  path: "admissions/{id}",
  summary: "One admission: each requirement with its evidence, and each rule's result.",
  filter: entryFilter,
  result: admissionItem.extend({
    expected_why: z.array(z.string()).nullable().describe("Why the policy gives that status."),
    requirements: z.array(requirement),
    legacy: z.array(legacyValue),
    decision: z.object({ source: sourceRef }).describe("Where why and recovery stand."),
    checks,
  }),
  query(db, filter) {
    const entry = findEntry(db, ADMISSION_KINDS, filter);
    if (!holdsAdmission(entry.record)) {
      throw new ViewError("not_found", `the run ${JSON.stringify(filter.id)} has no admission`);
    }
    const expected = expectationOf(entry.record, entry.around);
    return {
      ...admissionItemOf(entry),
      expected_why: expected ? [...expected.why, ...expected.refusals] : null,
      requirements: requirementsOf(entry.record),
      legacy: legacyValuesOf(entry.record),
      decision: { source: decisionOf(entry.record).cite },
      checks: checksOf(admissionRules, entry),
    };
  },
});

function requirementsOf(record: StoredRecord) {
  const inputs = inputsOf(record);
  if (!inputs) return [];
  return CAPABILITY_TYPES.flatMap((type) =>
    record.root.all(`request.required_${type}s[]`).map((required) => {
      const name = required.shown;
      const standing = standingOf(name, inputs[type]);
      const listed = record.root.all(`evidence.${standing}_${type}s[]`);
      const evidence = listed.find((each) => each.shown === name) ?? record.root.at("evidence");
      return {
        type,
        name,
        standing,
        exceeds_authority: exceeding(required, type, inputs.authority),
        source: required.cite,
        evidence: { sources: [evidence.cite] },
      };
    }),
  );
}

function exceeding(required: Cell, type: string, authority: string | undefined): boolean | null {
  if (authority === undefined) return null;
  if (type !== "tool") return false;
  if (exceedsAuthority(required.shown, authority)) return true;
  return mayExceedAuthority(required, authority) ? null : false;
}

const LEGACY_MEANINGS: Record<string, (written: Cell) => string> = {
  mode({ value }) {
    const { intent, authority, status } = receiptFor({ mode: value });
    return `${intent} under ${authority}${status === "ambiguous" ? ", as an unmapped mode" : ""}`;
  },
  execution_transport: ({ shown }) => LEGACY_TRANSPORTS.get(shown) ?? "nothing that is known",
  invocation_mode: ({ text }) => (text === "headless" ? "no transport" : "nothing that is known"),
  stream: ({ flag }) => (flag ? "streaming_events" : "no transport"),
};

function legacyCellsOf(record: StoredRecord): Record<string, Cell | undefined> {
  if (!isWorkbench(record)) {
    const legacy = record.root.at("legacy_request");
    return Object.fromEntries(Object.keys(LEGACY_MEANINGS).map((key) => [key, legacy.at(key)]));
  }
  const decision = decisionOf(record);
  return {
    mode: decision.at("input_source").text === "legacy_machine" ? decision.at("mode") : undefined,
    execution_transport: decision.at("diagnostics.execution_transport"),
    invocation_mode: record.root.at("invocation_mode"),
  };
}

function legacyValuesOf(record: StoredRecord) {
  const cells = legacyCellsOf(record);
  return Object.entries(LEGACY_MEANINGS).flatMap(([field, meaningOf]) => {
    const cell = cells[field];
    if (!cell?.exists) return [];
    return { field, value: cell.shown, maps_to: meaningOf(cell), source: cell.cite };
  });
}
