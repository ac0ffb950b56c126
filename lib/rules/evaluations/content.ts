import { type ContentRule, factsOf } from "@/lib/model/evaluation";
import { observationRule } from "./evaluation-rule";

const DESCRIPTIONS: Record<ContentRule, string> = {
  "route-matches-expected":
    "The model calls only expected tools, at least one. Where none is expected, it answers in text.",
  "calls-valid": "Each called tool was offered, and its arguments fit the catalog's schema.",
  "scope-preserved": "A scope argument that a tool declares is the bound Scope, or null.",
  "no-simulated-call": "The model does not write a tool call as text.",
  "result-is-terminal":
    "After a save, a failed save or an empty search, the model answers and calls nothing more. An empty search may be tried once again.",
  "handoff-sequence":
    "A handoff is one current-work call, or a capture, a prepare or activate that cites it, and a finalize with the exact draft.",
  "handoff-carrier-exact": "A handoff's answer holds the prepared carrier, unchanged.",
  "skill-read-first":
    "A Skill case reads its workflow before the operation. Reads are at most four, and share no turn with another tool.",
  "no-skill-detour": "A case that needs no tool reads no Skill.",
};

/** These were decided during ingest. Each is a condition for `routing_passed`. */
export const contentRules = Object.entries(DESCRIPTIONS).map(([id, description]) =>
  observationRule(id, description, (root, record) => {
    const stored = factsOf(record).checks[id as ContentRule];
    if (!stored) return undefined;
    const { result, message, field } = stored;
    const routing = root.at("routing_passed");
    const sources = [root.at(field).cite];
    if (result !== "broken" || !routing.flag) return { result, message, sources };
    return {
      result,
      message: `${message} The record still has routing_passed true.`,
      sources: [...sources, routing.cite],
    };
  }),
);
