import { z } from "zod";
import { textAt } from "@/lib/model/cell-fields";
import { textField } from "@/lib/model/field";
import { sourceRef } from "@/lib/model/source";
import { receiptsOf, requestedMode } from "@/lib/rules/admissions/parts";
import { compareRecords, NEITHER_ACTION_NOR_LINE } from "@/lib/store/records";
import { Standing } from "@/lib/store/rows";
import { listFilter } from "../core/filters";
import { listOf, pageOfArray } from "../core/list";
import { leftOut, overlapsSpan, spanOf } from "../core/period";
import { defineView } from "../core/view";
import { entriesOf, type Entry, ENTRY_COLUMNS, type EntryRow } from "../decisions/entry";

const HOLDING_RECEIPTS = `
  SELECT ${ENTRY_COLUMNS} FROM records r
  WHERE r.kind IN ('compatibility_receipt', 'receipt_fixture', 'capability_manifest')
    AND ${NEITHER_ACTION_NOR_LINE} AND r.standing = ${Standing.current}
    AND r.project = coalesce(@project, r.project) AND ${overlapsSpan("r.time")}`;

const receiptItem = z.object({
  mode: textField,
  status: textField,
  intent: textField,
  authority: textField,
  warning: textField,
  earliest_removal: textField,
  project: z.string(),
  source: sourceRef,
});

export const receipts = defineView({
  path: "receipts",
  summary: "What each compatibility receipt maps a legacy mode to, but for those in admissions.",
  filter: listFilter,
  result: listOf(receiptItem),
  query(db, filter) {
    const itemsFor = (scope: typeof filter) => {
      const rows = db.all<EntryRow>(HOLDING_RECEIPTS, { project: scope.project, ...spanOf(scope) });
      const entries = entriesOf(db, rows).sort((a, b) => compareRecords(a.record, b.record));
      return entries.flatMap(itemsOf);
    };
    const undated = leftOut(filter, (scope) => itemsFor(scope).length);
    return { ...pageOfArray(itemsFor(filter), filter), undated };
  },
});

function itemsOf({ record, row }: Entry) {
  return receiptsOf(record).map((receipt) => ({
    mode: textAt(requestedMode(receipt, record)),
    status: textAt(receipt.at("status")),
    intent: textAt(receipt.at("intent")),
    authority: textAt(receipt.at("authority")),
    warning: textAt(receipt.at("warning")),
    earliest_removal: textAt(receipt.at("removal.earliest_version")),
    project: row.project,
    source: receipt.cite,
  }));
}
