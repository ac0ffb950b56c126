import type { Cell } from "@/lib/model/cell";
import {
  factsOf,
  keyMatches,
  ownVerdict,
  type ResultFacts,
  resultFactsOf,
  type ReviewFacts,
  type ReviewState,
} from "@/lib/model/evaluation";
import type { StoredRecord } from "@/lib/model/record";
import type { Project } from "../decision-rule";

export const faultOfEntry = (entry: StoredRecord) => (entry.facts as ReviewFacts).fault;

function filedVerdicts(key: string, project: Project): Cell[] {
  return project
    .find("evaluation_review", key)
    .filter((entry) => !faultOfEntry(entry))
    .map((entry) => entry.root.at("passed"));
}

export interface Review {
  state: ReviewState;
  /** The verdicts that settle the state or, for a stale review, the void ones. */
  verdicts: Cell[];
}

/**
 * A review counts only for the exact content that its key was computed from. An entry of a review
 * file replaces the observation's own review, as it does when PowerContext applies the file.
 */
export function reviewOf(observation: StoredRecord, project: Project): Review {
  const filed = filedVerdicts(factsOf(observation).key, project);
  if (filed.length > 0) return settledBy(filed);

  const own = [ownVerdict(observation) ?? []].flat();
  if (keyMatches(observation)) return settledBy(own);
  const voided = [...own, ...filedVerdicts(observation.name, project)];
  return { state: voided.length > 0 ? "stale" : "unreviewed", verdicts: voided };
}

/** Reviews that disagree accept nothing. */
function settledBy(verdicts: Cell[]): Review {
  if (verdicts.length === 0) return { state: "unreviewed", verdicts };
  return { state: verdicts.every((verdict) => verdict.flag) ? "passed" : "failed", verdicts };
}

export function isAcceptedResult({ key, automatic, reviewed }: ResultFacts, project: Project) {
  if (!automatic) return false;
  const filed = filedVerdicts(key, project);
  return filed.length > 0 ? settledBy(filed).state === "passed" : reviewed;
}

/** Derived, and never taken from the observation's own `acceptance_passed`. */
export function isAccepted(observation: StoredRecord, project: Project): boolean {
  return isAcceptedResult(resultFactsOf(observation), project);
}
