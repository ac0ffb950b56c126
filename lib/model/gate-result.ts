import type { Cell } from "./cell";

const AWAITED = "pending|awaiting|waiting|requested|queued|running|in progress|tbd|todo|deferred";
const PASSED_OVER = "skip(ped)?|bypassed|waived|disabled|cancell?ed|omitted|missing$";
const RUN = "r[au]n|executed|started|attempted|triggered|reached|performed|done";
const JUDGED = "evaluated|checked|tested|reviewed|recorded|available";
const NOT_RUN = `(did |was )?(not|never) (yet )?(${RUN}|${JUDGED})`;
const NO_RESULT = "untested|unchecked|no (results?|verdict)$";
const NOT_ENDED = new RegExp(`^(${AWAITED}|${PASSED_OVER}|${NOT_RUN}|${NO_RESULT})\\b`);

/** As in `objective_gate_skipped`. Not any word: in `service running`, a check did end. */
const GATE = "gate|tests?|checks?|ci|build|lint|review|approval|checker|verification";
const SUBJECT = new RegExp(`^((the|all|objective|human|manual) )*(${GATE}) ((is|are|was|were) )?`);

/** In `tests skipped: 0`, the tests are what is counted. */
const TALLY = /\d|: none\b/;

/** Results that only start like that: a review's, and a tally such as `skipped: 2, passed: 40`. */
const ENDED_AFTER_ALL = /^(requested changes|skipped[:=]? ?\d+[,;].*\d|pending[:=] ?0[,;])/;

/** As in `skipped (the build failed)`. */
const REASON = /\(.*\)$/;
const ENDING = /\b(pass(ed)?|fail(ed)?|ok|green|succe\w+|approved)\b/;

/** Upstream fixes no words for a result. `skipped lint, tests passed` says both things. */
export function readResult(result: Cell): "ended" | "not ended" | "mixed" {
  const written = result.shown.replace(/[\s_-]+/g, " ");
  const words = TALLY.test(written) ? written : written.replace(SUBJECT, "");
  if (!NOT_ENDED.test(words) || ENDED_AFTER_ALL.test(words)) return "ended";
  return ENDING.test(words.replace(REASON, "")) ? "mixed" : "not ended";
}

/** Whether it says something that was not kept, as under a label or in the wrong form. */
export function isHidden(cell: Cell): boolean {
  return cell.withheld || cell.items.concat(cell.members).some((part) => part.withheld);
}

export function isUnclear(result: Cell): boolean {
  return isHidden(result) || readResult(result) === "mixed";
}

/** Whether a gate came to an end, either way. One that was skipped or is pending has no result. */
export function isGateResult(result: Cell): boolean {
  return result.namesSomething && !isHidden(result) && readResult(result) === "ended";
}
