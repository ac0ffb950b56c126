import { ADMISSION_STATUSES } from "@/lib/model/admission";
import { inWords } from "@/lib/model/in-words";
import { broken, cannotTell, holds } from "../rule";
import { admissionRule } from "./admission-rule";
import { isWorkbench, statedStatuses, statusOf, wordsOf } from "./parts";
import { impliedStatus } from "./policy";

export const exactlyOneStatus = admissionRule({
  id: "exactly-one-status",
  description: "An admission is exactly one of available, degraded and blocked.",
  check(decision, record) {
    const stated = statusOf(record);
    if (stated) return holds(`The admission is ${stated.status}.`, stated.cell);
    if (isWorkbench(record)) {
      const status = decision.at("status");
      return broken(`The status is ${status.shown}, not available, degraded or blocked.`, status);
    }
    const flags = ADMISSION_STATUSES.map((status) => decision.at(status));
    const raised = statedStatuses(record).map(({ status }) => status);
    if (raised.length === 0) {
      return broken("None of available, degraded and blocked is true.", flags);
    }
    return broken(`The admission is ${raised.join(" and ")} at once.`, flags);
  },
});

export const reasonMatchesStatus = admissionRule({
  id: "reason-matches-status",
  description: "An admission gives a reason, and its status is the worst that its reasons imply.",
  check(decision, record) {
    const why = decision.at("why");
    const codes = wordsOf(why);
    if (codes.length === 0) return broken("The admission gives no reason.", why);
    const stated = statusOf(record);
    if (!stated) return cannotTell("There is no single status to hold the reasons to.", decision);

    const implied = codes.map(impliedStatus);
    const worst = ADMISSION_STATUSES.findLast((status) => implied.includes(status));
    const strange = codes.filter((code) => !impliedStatus(code));
    const isUnderstated =
      worst && ADMISSION_STATUSES.indexOf(worst) > ADMISSION_STATUSES.indexOf(stated.status);
    // An unknown code could make the implied status worse, but never better.
    if (strange.length > 0 && !isUnderstated && worst !== "blocked") {
      return cannotTell(`The policy does not say what ${inWords(strange)} implies.`, why);
    }
    const message = `The status is ${stated.status}, and the reasons imply ${worst}.`;
    return (worst === stated.status ? holds : broken)(message, stated.cell, why);
  },
});

export const downgradeIsVisible = admissionRule({
  id: "downgrade-is-visible",
  description:
    "A degraded admission says why and how to recover, and a fallback is marked as degraded.",
  check(decision, record) {
    const degraded = statedStatuses(record).find(({ status }) => status === "degraded")?.cell;
    if (!degraded) {
      const fallback = decision.at("diagnostics.fallback");
      if (!isWorkbench(record) || !fallback.filled) return undefined;
      const status = decision.at("status");
      const message = `The fallback is ${fallback.shown}, yet the status is ${status.shown}.`;
      return broken(message, fallback, status);
    }

    const [why, recovery] = [decision.at("why"), decision.at("recovery")];
    const implied = wordsOf(why).map(impliedStatus);
    if (!recovery.filled) {
      return broken("The degraded admission has no recovery.", degraded, recovery);
    }
    if (implied.includes("degraded")) {
      return holds("The downgrade has a reason and a recovery.", why, recovery);
    }
    if (implied.includes(undefined)) {
      return cannotTell("No reason is a code that is known to degrade an admission.", why);
    }
    return broken("The admission is degraded, and none of its reasons says why.", degraded, why);
  },
});

export const blockedNeverRuns = admissionRule({
  id: "blocked-never-runs",
  description: "Nothing executes after a blocked admission.",
  check(_decision, record) {
    const blocked = statedStatuses(record).find(({ status }) => status === "blocked")?.cell;
    if (!blocked) return undefined;

    const { root, kind } = record;
    const [executed, started, status] = [
      root.at("executed"),
      root.at("started_at"),
      root.at("status"),
    ];
    const isRun = kind === "workbench_run";
    if (executed.flag) return broken("The blocked request was executed.", blocked, executed);
    if (isRun && started.filled) return broken("The blocked run started.", blocked, started);
    if (isRun && ["running", "succeeded", "completed"].includes(status.shown)) {
      return broken(`The blocked run has the status ${status.shown}.`, blocked, status);
    }
    if (executed.flag === false) return holds("The blocked request was not executed.", executed);
    if (isRun && started.value === null) return holds("The blocked run never started.", started);
    return cannotTell("The record does not say whether anything ran after the block.", blocked);
  },
});
