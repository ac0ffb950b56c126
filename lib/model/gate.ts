import type { Cell } from "./cell";
import type { SliceEvidence } from "./slice";
import { recordsOf } from "./slice-records";

export type GateKind = "self" | "human" | "checker" | "objective";

/** Upstream fixes no spelling for `gate_type`, so it is read by the words in it. */
const GATE_WORDS: [GateKind, RegExp][] = [
  ["self", /\bself\b(?! hosted)|\b(author|maker) (reported|claim|assertion)/],
  ["human", /\bhuman\b(?! eval\b| readable)|\bmanual (review|approval)/],
  ["checker", /(?<!\b(link|spell|style|syntax|licen[cs]e) )\b(checker|verifier|adversarial)\b/],
  ["objective", /\b(objective|tests?|schema|types?|typecheck|lint|repro\w*|rubric|ci|build)\b/],
];

const REVIEWER = "(an? |any )?(human|manual|checker|verifier)( review| approval)?";

const BEFORE = "(no|non|not|without|pending|awaiting|skip|skipped)";
const AFTER = "(not (required|needed|done)|pending|skipped|waived|bypassed)";

/** As in `tests_without_human_review` or `human_review_skipped`, but not `no_lint_errors`. */
const DENIED = new RegExp(
  String.raw`\b${BEFORE} ${REVIEWER}( n?or ${REVIEWER})?\b|\b${REVIEWER} ${AFTER}\b|^ ?no (tests?|ci) ?$`,
  "g",
);

/** Every kind of gate that an execution audit's `gate_type` names. */
export function gateKindsOf(audit: Cell): GateKind[] {
  const written = audit.at("gate.gate_type").texts.join(" ");
  const words = written
    .toLowerCase()
    .replace(/[^a-z]+/g, " ")
    .replace(DENIED, "")
    .replace(/\btype checker\b/g, "typecheck");
  return GATE_WORDS.filter(([, spelling]) => spelling.test(words)).map(([kind]) => kind);
}

/** The `gate` of each audit that names it a checker's, unless it says that it did not end. */
export function checkerGates(slice: SliceEvidence): Cell[] {
  return recordsOf(slice, "execution_audit")
    .filter(({ root }) => gateKindsOf(root).includes("checker"))
    .map(({ root }) => root.at("gate"))
    .filter((gate) => !saysNotEnded(gate.at("gate_result")));
}

/** Not `requested changes`, nor a tally with nothing left, as in `pending: 0, passed: 40`. */
const AWAITED =
  /^(pending|awaiting|waiting|requested(?! changes)|queued|running|in progress|tbd|todo|deferred)\b(?! ?[:=] ?0[,;])/;
const NOT_RUN =
  /^((did |was )?(not|never) (yet )?(r[au]n|executed|started|evaluated|checked|performed|done)|skip(ped)?|bypassed|waived|disabled|cancell?ed|omitted|missing$)\b/;

/** After such a word: `skipped: 2, passed: 40`, or `skipped lint, tests passed`. */
const ONLY_A_PART =
  /^(?: ?[:=]? ?\d+[,;]| (?!as |because |due )[^,;(:]+[,;].* (pass(ed)?|fail(ed)?|ok|green|succe\w+)\.?$)/;

function saysNotEnded(result: Cell): boolean {
  const words = result.shown.replace(/[\s_-]+/g, " ");
  if (AWAITED.test(words)) return true;
  return NOT_RUN.test(words) && !ONLY_A_PART.test(words.replace(NOT_RUN, ""));
}

/** Whether it says something that was not kept, as under a label or in the wrong form. */
export function isHidden(cell: Cell): boolean {
  return cell.withheld || cell.items.concat(cell.members).some((part) => part.withheld);
}

/** Whether a gate came to an end, either way. One that was skipped or is pending has no result. */
export function isGateResult(result: Cell): boolean {
  return result.namesSomething && !isHidden(result) && !saysNotEnded(result);
}
