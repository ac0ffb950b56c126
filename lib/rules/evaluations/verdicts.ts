import { factsOf, ownVerdict, passesAutomatically, type ReportFacts } from "@/lib/model/evaluation";
import { broken, holds } from "../rule";
import { isAcceptedResult } from "./acceptance";
import { observationRule, reportRule } from "./evaluation-rule";

export const acceptanceDerivation = observationRule(
  "acceptance-derivation",
  "acceptance_passed is true exactly when routing, arguments and the reporting review all passed.",
  (root, record) => {
    const stated = root.at("acceptance_passed");
    if (!stated.exists) return undefined;
    const parts = ["routing_passed", "arguments_passed", "reporting_review.passed"].map((path) =>
      root.at(path),
    );
    const derived = passesAutomatically(record) && ownVerdict(record)?.flag === true;
    const given = parts.map((part) => `${part.name} is ${part.shown}`).join(", ");
    const outcome = stated.flag === derived ? holds : broken;
    return outcome(`acceptance_passed is ${stated.shown}, where ${given}.`, stated, parts);
  },
);

export const errorNeverPasses = observationRule(
  "error-never-passes",
  "An error or a handoff failure fails routing, and an exception fails the arguments too.",
  (root, record) => {
    const { failure } = factsOf(record);
    if (!failure) return undefined;
    const cause = root.at(failure.field);
    const mustFail = ["routing_passed", ...(failure.isException ? ["arguments_passed"] : [])];
    const passed = mustFail.map((path) => root.at(path)).filter((verdict) => verdict.flag);
    if (passed.length === 0) return holds(`The ${failure.field} was not counted as a pass.`, cause);
    const said = passed.map((verdict) => `${verdict.name} is true`).join(" and ");
    return broken(`The observation ended in ${failure.field}, yet ${said}.`, cause, passed);
  },
);

export const reportAccepted = reportRule(
  "report-accepted",
  "A report has results, and every one of them is accepted. Passing routing is not acceptance.",
  (root, record, project) => {
    // Another report may hold the same observation with another review, so each keeps its own.
    const { results } = record.facts as ReportFacts;
    if (!results) return undefined;
    const list = root.at("results");
    if (results.length === 0) return broken("The report has no results.", list);

    const accepted = results.filter((result) => result && isAcceptedResult(result, project)).length;
    const message = `The report has ${results.length} results: ${accepted} accepted and ${results.length - accepted} not.`;
    return (accepted === results.length ? holds : broken)(message, list);
  },
);
