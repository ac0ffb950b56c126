import { z } from "zod";
import { listAt, textAt } from "@/lib/model/cell-fields";
import { reported, unavailable } from "@/lib/model/field";
import { field, textField } from "@/lib/model/field-schemas";
import { sourceRef } from "@/lib/model/source";
import { evaluationRules } from "@/lib/rules/evaluations";
import { defineView } from "../core/view";
import { checks, checksOf } from "../decisions/checks";
import { entryFilter, findEntry } from "../decisions/entry";
import { evaluationItem, evaluationItemOf } from "./item";

/** In the order in which they happen. A handoff's first step repeats the judged call. */
const STAGES = {
  "Skill read": "skill_read_attempts[].calls[]",
  "Scope lookup": "scope_resolution[]",
  "Judged call": "calls[]",
  "Handoff step": "handoff_steps[].calls[]",
  "Second search": "search_reformulation[]",
  "After the result": "followup_calls[]",
};

export const evaluation = defineView({
  path: "evaluations/{id}",
  summary: "One observation, by its review key: the tools called, and each rule's result.",
  filter: entryFilter,
  result: evaluationItem.extend({
    claims_acceptance: field(z.boolean()).describe("Its own acceptance_passed."),
    expected: field(z.array(z.string())),
    calls: z.array(z.object({ stage: z.string(), tool: textField, source: sourceRef })),
    checks,
  }),
  query(db, filter) {
    const entry = findEntry(db, ["evaluation_observation"], filter);
    const { root } = entry.record;
    const claim = root.at("acceptance_passed");
    const isHandoff = root.at("handoff_steps").filled;
    const calls = Object.entries(STAGES)
      .filter(([, path]) => !(isHandoff && path === "calls[]"))
      .flatMap(([stage, path]) =>
        root.all(path).map((call) => {
          return { stage, tool: textAt(call.at("function.name")), source: call.cite };
        }),
      );
    return {
      ...evaluationItemOf(entry),
      claims_acceptance:
        claim.flag === undefined
          ? unavailable("The record has no acceptance_passed.", [claim.cite])
          : reported(claim.flag, [claim.cite]),
      expected: listAt(root.at("expected")),
      calls,
      checks: checksOf(evaluationRules, entry),
    };
  },
});
