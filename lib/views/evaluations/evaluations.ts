import { observationList } from "@/lib/rules/evaluations/list";
import { listFilter, withChoices } from "../core/filters";
import { listOf } from "../core/list";
import { defineView } from "../core/view";
import { Listing } from "../decisions/listing";
import { evaluationItem, evaluationItemOf } from "./item";

export const observations = new Listing(observationList);

export const evaluations = defineView({
  path: "evaluations",
  summary: "The observations of tool-routing evaluations, in the order of their files.",
  filter: listFilter.extend({ ...observations.filters, ...withChoices }),
  result: listOf(evaluationItem),
  query: (db, filter) => observations.list(db, filter, evaluationItemOf),
});
