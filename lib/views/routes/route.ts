import { z } from "zod";
import type { Cell } from "@/lib/model/cell";
import { listAt, textAt } from "@/lib/model/cell-fields";
import { field, textField } from "@/lib/model/field-schemas";
import type { StoredRecord } from "@/lib/model/record";
import { TIE_BREAKS } from "@/lib/model/routing";
import { sourceRef, sources } from "@/lib/model/source";
import { routeRules } from "@/lib/rules/routes";
import {
  candidatesOf,
  chosenOf,
  constraintAgainst,
  idOf,
  isChosen,
  listsCandidates,
} from "@/lib/rules/routes/candidates";
import { chainOf, childrenOf } from "@/lib/rules/routes/chain";
import { isUnreadFlag } from "@/lib/rules/routes/doubts";
import { defineView } from "../core/view";
import { checks, checksOf } from "../decisions/checks";
import { entryFilter, findEntry, handleOf } from "../decisions/entry";
import { routeItem, routeItemOf } from "./item";

const CANDIDATE_FACTS = [
  "plugin",
  "sufficient_alone",
  "grant_by",
  "feeds",
  "routes_to",
  ...TIE_BREAKS,
];

const statedFact = z.object({ name: z.string(), value: z.string(), sources });

const candidate = z.object({
  id: z.string(),
  tier: z.string().nullable(),
  chosen: z
    .boolean()
    .describe("Whether it is marked so. A mark that cannot be read is in `facts`."),
  passed_over: statedFact.nullable().describe("Its reason, else the constraint that excludes it."),
  facts: z.array(statedFact),
  source: sourceRef,
});

const step = z.object({
  id: z.string(),
  handle: z.string(),
  chosen: z.array(z.string()),
  stop_reason: z.string().nullable(),
});

export const route = defineView({
  path: "routes/{id}",
  summary: "One step of a route: its candidates, its delegation chain and each rule's result.",
  filter: entryFilter,
  result: routeItem.extend({
    override: textField,
    user_constraint: z.array(statedFact),
    reported: field(z.array(z.string())),
    candidates: z.array(candidate),
    chain: z.array(step).describe("From the earliest step that was found down to this one."),
    delegates: z.array(step).describe("The steps that name this one as their parent."),
    checks,
  }),
  query(db, filter) {
    const entry = findEntry(db, ["capability_route"], filter);
    const { record, around } = entry;
    const stepOf = (each: StoredRecord) => ({
      id: each.name,
      handle: handleOf(each, around),
      chosen: chosenOf(each.root).map(idOf),
      stop_reason: each.root.at("stop_reason").text ?? null,
    });
    const listed = listsCandidates(record.root) ? candidatesOf(record.root) : [];
    return {
      ...routeItemOf(entry),
      override: textAt(record.root.at("override")),
      user_constraint: constraintOf(record.root),
      reported: listAt(record.root.at("reported")),
      candidates: listed.map((each) => candidateOf(each, record.root)),
      chain: chainOf(record, around).steps.map(stepOf),
      delegates: childrenOf(record, around).map(stepOf),
      checks: checksOf(routeRules, entry),
    };
  },
});

function factsOf(owner: Cell, names: string[]) {
  return names
    .filter((name) => owner.at(name).exists)
    .map((name) => {
      const cell = owner.at(name);
      const value = cell.items.map((item) => item.shown).join(", ") || "none";
      return { name, value, sources: [cell.cite] };
    });
}

function constraintOf(route: Cell) {
  const constraint = route.at("user_constraint");
  if (constraint.isUntold) return factsOf(route, ["user_constraint"]);
  return factsOf(constraint, ["no_plugins", "only"]);
}

function candidateOf(each: Cell, root: Cell) {
  const constraint = isChosen(each) ? undefined : constraintAgainst(root, each);
  const excluded = constraint && {
    name: constraint.name,
    value: "the user's constraint",
    sources: [constraint.cite],
  };
  const unread = isUnreadFlag(each.at("chosen")) ? ["chosen"] : [];
  return {
    id: idOf(each),
    tier: each.at("tier").text ?? null,
    chosen: isChosen(each),
    passed_over: factsOf(each, ["passed_over"])[0] ?? excluded ?? null,
    facts: factsOf(each, [...unread, ...CANDIDATE_FACTS]),
    source: each.cite,
  };
}
