import { preferring } from "@/lib/model/collections";
import { nameCellOf } from "@/lib/model/list-entries";
import { LOOP_PATTERNS } from "@/lib/model/vocabulary";
import { referencesIn, targetsOf } from "@/lib/model/slice-records";
import { any, contains, everyEntry, named, says } from "../builders/conditions";
import { recordRule } from "../builders/implications";
import { broken, holds, type Rule } from "../rule";
import { entryFor } from "./pairings";

const kinds = ["skill_declaration" as const];

export const declarationRules: Rule[] = [
  recordRule({
    id: "loop-skill-keeps-gate-trigger",
    description: "A skill that is compatible with a loop escalates when the gate is missing.",
    basis: "schema",
    kinds,
    when: (skill) =>
      any(skill.all("compatible_patterns[].pattern").map((it) => says(it, ...LOOP_PATTERNS))),
    must: (skill) => contains(skill.at("escalation_triggers"), "objective_gate_missing"),
  }),
  recordRule({
    id: "incompatibility-has-rationale",
    description: "A skill says why it is incompatible with a pattern.",
    basis: "schema",
    kinds,
    must: (skill) =>
      everyEntry(skill.at("incompatible_patterns"), (it) => named(it.at("rationale"))),
  }),
  recordRule({
    id: "compatibility-names-control",
    description: "A skill names at least one control for each pattern that it is compatible with.",
    basis: "schema",
    kinds,
    must: (skill) =>
      everyEntry(skill.at("compatible_patterns"), (it) => named(it.at("required_controls"))),
  }),
  {
    id: "unlisted-pattern-not-evaluated",
    description:
      "A loop run cites a declaration as proof of compatibility only if that lists its pattern.",
    basis: "contract",
    records: {
      kinds: ["loop_run"],
      check(run, record, surroundings) {
        const { text: pattern, cite } = run.at("pattern");
        const references = referencesIn(surroundings, record, "compatibility_ref");
        if (pattern === undefined) return undefined;
        // The file that is cited may declare other skills too.
        const used = run
          .all("execution_trace.skills[]")
          .map((it) => nameCellOf(it, "skill_id").text);
        const cited = targetsOf(references, "skill_declaration");
        return preferring(cited, ({ name }) => used.includes(name)).map(({ root, name }) => {
          const entry =
            entryFor(root, "compatible", pattern) ?? entryFor(root, "incompatible", pattern);
          if (entry) return holds(`The declaration of ${name} assesses ${pattern}.`, cite, entry);
          const message = `compatibility_ref cites ${name}, which does not assess ${pattern}.`;
          return broken(message, run.at("compatibility_ref"), root.at("compatible_patterns"));
        });
      },
    },
  },
];
