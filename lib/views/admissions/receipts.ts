import { z } from "zod";
import { textAt } from "@/lib/model/cell-fields";
import { textField } from "@/lib/model/field-schemas";
import { sourceRef } from "@/lib/model/source";
import { receiptList } from "@/lib/rules/admissions/list";
import { receiptsOf, requestedMode } from "@/lib/rules/admissions/parts";
import { listFilter } from "../core/filters";
import { listOf } from "../core/list";
import { defineView } from "../core/view";
import type { Entry } from "../decisions/entry";
import { type ListedRow, Listing } from "../decisions/listing";

const listing = new Listing(receiptList);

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
  query: (db, filter) => listing.list(db, filter, receiptItemOf),
});

function receiptItemOf({ record, row }: Entry<ListedRow>) {
  const receipt = receiptsOf(record)[row.part]!;
  return {
    mode: textAt(requestedMode(receipt, record)),
    status: textAt(receipt.at("status")),
    intent: textAt(receipt.at("intent")),
    authority: textAt(receipt.at("authority")),
    warning: textAt(receipt.at("warning")),
    earliest_removal: textAt(receipt.at("removal.earliest_version")),
    project: row.project,
    source: receipt.cite,
  };
}
