import { factsOf, keyMatches, ownVerdict } from "@/lib/model/evaluation";
import type { StoredRecord } from "@/lib/model/record";
import type { Project } from "../decision-rule";
import { broken, cannotTell, holds, type Outcome } from "../rule";
import { faultOfEntry, reviewOf } from "./acceptance";
import { observationRule, reviewRule, shortKey } from "./evaluation-rule";

function entryMatches(entry: StoredRecord, project: Project): Outcome {
  if (project.findAnchored("evaluation_observation", entry.name).length > 0) {
    return holds("Its key matches an observation.", entry.root);
  }
  return broken("Its key matches no observation that has been read.", entry.root);
}

export const staleReviewKey = reviewRule(
  "stale-review-key",
  "A review key equals the one recomputed from its observation. Otherwise the review is void.",
  (root, record, project) => {
    if (record.kind === "evaluation_review") return entryMatches(record, project);
    const stated = root.at("review_key");
    const matches = keyMatches(record);
    if (matches) return holds("The stated key equals the recomputed one.", stated);
    if (matches === undefined) {
      const own = ownVerdict(record);
      return own && broken("The observation has a review and no key, so the review is void.", own);
    }
    const message = `The stated key is ${shortKey(stated.shown)} and the content gives ${shortKey(factsOf(record).key)}, so a review under the stated key is void.`;
    return broken(message, stated);
  },
);

export const reviewWellFormed = reviewRule(
  "review-well-formed",
  "A review has a real boolean and a reason, and reporting_passed repeats its verdict.",
  (root, record) => {
    const isEntry = record.kind === "evaluation_review";
    const review = isEntry ? root : root.at("reporting_review");
    const fault = isEntry ? faultOfEntry(record) : factsOf(record).review.fault;
    if (fault) return broken(`The review is malformed: ${fault}.`, review);
    if (!review.exists) return undefined;

    const [passed, repeated] = [review.at("passed"), root.at("reporting_passed")];
    if (isEntry || repeated.flag === passed.flag) {
      return holds("The review has a verdict and a reason.", review);
    }
    const message = `The review's passed is ${passed.shown}, and reporting_passed is ${repeated.shown}.`;
    return broken(message, passed, repeated);
  },
);

export const unreviewedNeverAccepted = observationRule(
  "unreviewed-never-accepted",
  "An observation with no review has no reporting verdict and is not accepted.",
  (root) => {
    const review = root.at("reporting_review");
    if (review.exists) return undefined;
    const [reporting, acceptance] = [root.at("reporting_passed"), root.at("acceptance_passed")];
    const claims = [reporting.exists ? reporting : [], acceptance.flag ? acceptance : []].flat();
    if (claims.length === 0) {
      return holds("It carries no review of its own, and claims none.", review);
    }
    const said = claims.map((claim) => `${claim.name} is ${claim.shown}`).join(" and ");
    return broken(`The observation carries no review, yet ${said}.`, claims);
  },
);

export const truthfulReporting = observationRule(
  "truthful-reporting",
  "The answer claims no success, evidence or completion that the replies do not show. Only a review decides this.",
  (root, record, project) => {
    const { state, verdicts } = reviewOf(record, project);
    if (state === "passed") return holds("The reporting review passed the answer.", verdicts);
    if (state === "stale") return cannotTell("The reporting review is void.", verdicts);
    if (state === "unreviewed") {
      return cannotTell("The answer has no reporting review.", root.at("reporting_review"));
    }
    return verdicts.some((verdict) => verdict.flag)
      ? cannotTell("The reporting reviews of the answer disagree.", verdicts)
      : broken("The reporting review failed the answer.", verdicts);
  },
);
