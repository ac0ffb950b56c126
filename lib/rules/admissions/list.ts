import { ADMISSION_KINDS, ADMISSION_STATUSES } from "@/lib/model/admission";
import { isOneOf } from "@/lib/model/collections";
import { valueOf } from "@/lib/model/field";
import type { DecisionList } from "../decision-list";
import { expectationOf, requestOf } from "./asked";
import { holdsAdmission, RECEIPT_KINDS, receiptsOf, statedStatuses } from "./parts";

export const admissionList = {
  name: "admission",
  includes: (record) => isOneOf(record.kind, ADMISSION_KINDS) && holdsAdmission(record),
  dimensions: {
    kind: { words: ADMISSION_KINDS, of: ({ kind }) => [kind] },
    status: {
      words: ADMISSION_STATUSES,
      of: (record) => statedStatuses(record).map(({ status }) => status),
    },
    expected_status: {
      words: ADMISSION_STATUSES,
      of: (record, project) => [expectationOf(record, project)?.status],
    },
    intent: { of: (record) => [valueOf(requestOf(record).intent)] },
    authority: { of: (record) => [valueOf(requestOf(record).authority)] },
    transport: { of: (record) => valueOf(requestOf(record).transports) ?? [] },
    tool: { of: (record) => valueOf(requestOf(record).tools) ?? [] },
  },
} satisfies DecisionList;

/** A receipt that is part of an admission is shown with that. */
export const receiptList = {
  name: "receipt",
  includes: ({ kind }) => RECEIPT_KINDS.includes(kind) && !isOneOf(kind, ADMISSION_KINDS),
  countIn: (record) => receiptsOf(record).length,
  dimensions: {},
} satisfies DecisionList;
