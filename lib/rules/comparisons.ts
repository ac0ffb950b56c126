import type { Cell } from "@/lib/model/cell";
import { groupBy } from "@/lib/model/collections";
import { all, any, atLeast, bounded, filled, is, named, says } from "./builders/conditions";
import { implies, recordRule } from "./builders/implications";
import { stated } from "./builders/wording";
import { broken, cannotTell, holds, type Outcomes, type RuleFamily } from "./rule";

const LEAST_CASES = 5;

function largestGroup(entries: Cell[]): number {
  const grouped = entries.filter((it) => it.at("comparison_group").namesSomething);
  const groups = groupBy(
    grouped,
    (it) => `${it.at("comparison_group").shown}\n${it.at("task_type").shown}`,
  );
  const sizes = [...groups.values()].map(
    (members) => new Set(members.map((it) => it.at("work_record_ref").shown)).size,
  );
  return sizes.reduce((largest, size) => Math.max(largest, size), 0);
}

function nothingCompared(eligible: Cell): Outcomes {
  return holds(`${stated(eligible)}: nothing is compared.`, eligible);
}

function reviewHasEnough(review: Cell): Outcomes {
  const eligible = review.at("decision.comparison_eligible");
  if (eligible.flag === undefined) return undefined;
  if (!eligible.flag) return nothingCompared(eligible);
  const entries = review.all("records_reviewed[]");
  const size = largestGroup(entries);
  const typed = entries.filter((it) => !it.at("task_type").absence);
  if (size >= LEAST_CASES && largestGroup(typed) < LEAST_CASES) {
    const doubt = `${stated(eligible)}, and the task type of its group is not known.`;
    return cannotTell(doubt, eligible, review.at("records_reviewed"));
  }
  const message = `${stated(eligible)}, and the largest group of one task type has ${size} records.`;
  return (size >= LEAST_CASES ? holds : broken)(message, eligible, review.at("records_reviewed"));
}

function recordHasGroup(work: Cell): Outcomes {
  const eligible = work.at("comparison.eligible");
  if (eligible.flag === undefined) return undefined;
  if (!eligible.flag) return nothingCompared(eligible);
  const group = work.at("task.comparison_group");
  return group.namesSomething
    ? cannotTell(
        `${stated(eligible)}. No field shows that ${group.shown} was reviewed.`,
        eligible,
        group,
      )
    : broken(`${stated(eligible)}, but ${stated(group)}.`, eligible, group);
}

function scoresAreActivated(work: Cell): Outcomes {
  const places = [work.at("work.quality_score"), work.at("work.value_score")];
  const isGiven = (cell: Cell) =>
    cell.at("value").value === undefined ? cell.namesSomething : cell.at("value").namesSomething;
  const score = places.find(isGiven);
  if (!score) return holds("The work record carries no quality or value score.", work.at("work"));
  const eligible = work.at("comparison.eligible");
  const facts = `${score.name} is given, and ${stated(eligible)}`;
  return eligible.flag
    ? cannotTell(`${facts}. No record can show the decision to start scoring.`, score, eligible)
    : broken(`${facts}.`, score, eligible);
}

function acceptanceHasEvidence(work: Cell): Outcomes {
  const accepted = work.at("outcome.accepted");
  if (accepted.flag === undefined) return undefined;
  const source = work.at("human_collaboration.source_ref");
  const closure = work.at("outcome.closure_ref");
  if (source.givenName !== undefined && source.text === closure.text) {
    const message = `${stated(accepted)}, but its only source is the closure, ${closure.shown}.`;
    return broken(message, accepted, source, closure);
  }
  return implies(is(accepted, accepted.flag), named(source));
}

export const comparisonRules: RuleFamily = {
  title: "Work records and comparisons",
  rules: [
    {
      id: "five-in-one-group",
      description: "A comparison needs five reviewed records of one group and one task type.",
      basis: "contract",
      records: {
        kinds: ["comparison_review", "work_record"],
        check: (root, { kind }) =>
          (kind === "work_record" ? recordHasGroup : reviewHasEnough)(root),
      },
    },
    recordRule({
      id: "success-rate-needs-criteria",
      description:
        "A loop run offers a success figure only with five cases and objective criteria.",
      basis: "example",
      kinds: ["loop_run"],
      when: (run) => says(run.at("show_success_percentage"), true),
      must: (run) =>
        all(
          atLeast(run.at("comparable_case_count"), LEAST_CASES),
          any(bounded(run.at("objective_gate")), bounded(run.at("stop_condition"))),
        ),
    }),
    {
      id: "comparison-needs-activation",
      description: "Work is given no quality or value score until comparison has been activated.",
      basis: "contract",
      records: { kinds: ["work_record"], check: scoresAreActivated },
    },
    {
      id: "closure-is-not-acceptance",
      description:
        "A work record states acceptance only on evidence other than the closure itself.",
      basis: "contract",
      records: { kinds: ["work_record"], check: acceptanceHasEvidence },
    },
    recordRule({
      id: "no-people-scoring",
      description: "A work record is not used to score people.",
      basis: "contract",
      kinds: ["work_record"],
      when: (work) => filled(work.at("authority")),
      must: (work) => is(work.at("authority.does_not_score_people"), true),
    }),
    {
      id: "counts-are-allowed",
      description: "Recorded usage may be counted, however little there is.",
      basis: "contract",
      undecidable: "It is a permission, which no record can break.",
    },
    {
      id: "metric-explains-itself",
      description: "A derived metric comes with how it was made and what it leaves out.",
      basis: "contract",
      undecidable: "No kind of record holds a derived metric, and the Observatory derives none.",
    },
  ],
};
