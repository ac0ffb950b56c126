import { z } from "zod";
import { textAt } from "@/lib/model/cell-fields";
import { textField } from "@/lib/model/field-schemas";
import { routeRules } from "@/lib/rules/routes";
import { chosenOf, idOf } from "@/lib/rules/routes/candidates";
import { chainOf } from "@/lib/rules/routes/chain";
import { checkCounts, checkCountsOf } from "../decisions/checks";
import {
  type Entry,
  entryFields,
  entryFieldsOf,
  placeFields,
  placeFieldsOf,
} from "../decisions/entry";

const DEPTH_NOTES = {
  first_step: null,
  missing_parent: "An earlier step was not found.",
  cycle: "Its parents form a cycle.",
};

export const routeItem = z.object({
  id: z.string(),
  ...placeFields,
  mode: z.string().nullable(),
  depth: z.int().nullable().describe("1 for a first step."),
  depth_note: z.string().nullable().describe("Why there is no depth."),
  parent: z.string().nullable(),
  chosen: z.array(z.string()),
  stop_reason: textField,
  ...checkCounts,
  ...entryFields,
});

export function routeItemOf(entry: Entry) {
  const { name, root } = entry.record;
  const { steps, top } = chainOf(entry.record, entry.around);
  return {
    id: name,
    ...placeFieldsOf(entry, root.at("timestamp")),
    mode: root.at("mode").text ?? null,
    depth: top === "first_step" ? steps.length : null,
    depth_note: DEPTH_NOTES[top],
    parent: root.at("parent_route_id").text ?? null,
    chosen: chosenOf(root).map(idOf),
    stop_reason: textAt(root.at("stop_reason")),
    ...checkCountsOf(routeRules, entry),
    ...entryFieldsOf(entry),
  };
}
