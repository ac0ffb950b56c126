import { admissionList } from "@/lib/rules/admissions/list";
import { listFilter, withChoices } from "../core/filters";
import { listOf } from "../core/list";
import { defineView } from "../core/view";
import { Listing } from "../decisions/listing";
import { admissionItem, admissionItemOf } from "./item";

const listing = new Listing(admissionList);

export const admissions = defineView({
  path: "admissions",
  summary: "Admissions as recorded, beside the status that the policy gives. Latest first.",
  filter: listFilter.extend({ ...listing.filters, ...withChoices }),
  result: listOf(admissionItem),
  query: (db, filter) => listing.list(db, filter, admissionItemOf),
});
