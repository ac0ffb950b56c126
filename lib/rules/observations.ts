import type { Cell } from "@/lib/model/cell";
import { inWords } from "@/lib/model/in-words";
import { isObject } from "@/lib/model/json";
import type { StoredRecord, Surroundings } from "@/lib/model/record";
import { all, type Condition, filled, isNot, named, says } from "./builders/conditions";
import { implies, recordRule } from "./builders/implications";
import { some } from "./builders/wording";
import { broken, cannotTell, type Outcomes, type RuleFamily } from "./rule";

const kinds = ["observation" as const, "skill_observation" as const];

/** The AletheIA shape has a hygiene block. A skill observation does not, and asks for less. */
function isAletheias(observation: Cell): boolean {
  return observation.at("hygiene").exists;
}

function lossiness(observation: Cell): Cell {
  return observation.at(isAletheias(observation) ? "hygiene.lossiness" : "recovery.lossiness");
}

function isLossy(observation: Cell): Condition {
  return says(lossiness(observation), "lossy_with_recovery", "lossy_without_recovery");
}

function pointerIsGoverned(observation: Cell): Outcomes {
  const pointer = observation.at("recovery.pointer");
  if (pointer.text?.includes("[redacted]")) {
    return broken("recovery.pointer embeds a credential.", pointer);
  }
  const labels = isAletheias(observation) ? ["sensitivity", "retention"] : ["sensitivity"];
  return implies(
    named(pointer),
    all(labels.map((key) => filled(observation.at(`recovery.${key}`)))),
  );
}

function isSourceBacked(observation: Cell, record: StoredRecord, surroundings: Surroundings) {
  const isOwn = record.kind === "observation";
  const items = observation.all(isOwn ? "evidence_items[]" : "evidence_used[]");
  const omissions = isOwn && isLossy(observation).met ? ["hygiene.omitted_detail_classes"] : [];
  const paths = [isOwn ? "source.refs" : "source_refs", ...omissions];
  const cells = [...paths.map((path) => observation.at(path)), ...items.map((it) => it.at("ref"))];
  const outcome = implies(undefined, all(cells.map(named)));

  const elsewhere = surroundings
    .referencesOf(record)
    .filter(({ status, field }) => status === "not_found" && field !== "recovery.pointer")
    .map(({ cell }) => cell);
  if (outcome?.result !== "holds" || elsewhere.length === 0) return outcome;
  const names = inWords(elsewhere.map((cell) => cell.shown));
  return cannotTell(`It rests on ${names}, not found under the ingested paths.`, some(elsewhere));
}

function hasProvenance(metric: Cell): Condition {
  const provenance = metric.at("provenance");
  if (!isObject(metric.value) || !provenance.exists) return filled(provenance);
  return metric.at("value").filled
    ? says(provenance, "reported", "estimated")
    : says(provenance, "unavailable");
}

export const observationRules: RuleFamily = {
  title: "Observations",
  rules: [
    recordRule({
      id: "lossy-needs-pointer",
      description: "An observation that drops detail points at where it can be recovered.",
      basis: "contract",
      kinds,
      when: isLossy,
      must: (it) =>
        all(
          isNot(lossiness(it), "lossy_without_recovery"),
          named(it.at("recovery.pointer")),
          isAletheias(it) ? says(it.at("recovery.required"), true) : [],
        ),
    }),
    {
      id: "pointer-is-governed",
      description:
        "A recovery pointer has a sensitivity and a retention, and embeds no credential.",
      basis: "contract",
      records: { kinds, check: pointerIsGoverned },
    },
    {
      id: "observation-is-source-backed",
      description: "An observation cites its sources and evidence, and classifies what it omits.",
      basis: "contract",
      records: { kinds, check: isSourceBacked },
    },
    recordRule({
      id: "metric-has-provenance",
      description: "A metric is reported or estimated with a value, or unavailable without one.",
      basis: "contract",
      kinds,
      must: (it) => all(it.all("metrics.*").map(hasProvenance)),
    }),
    {
      id: "escalation-always-visible",
      description: "No depth of display hides a failure or an escalation.",
      basis: "contract",
      undecidable: "It constrains what shows an observation, and no record describes that.",
    },
    {
      id: "observation-has-no-authority",
      description: "An observation approves, runs and closes nothing.",
      basis: "contract",
      undecidable:
        "No field says that a decision rested on an observation. The Observatory takes no outcome from one.",
    },
  ],
};
