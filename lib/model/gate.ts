import type { Cell } from "./cell";
import type { SliceEvidence } from "./slice";
import { recordsOf } from "./slice-records";

export type GateKind = "self" | "human" | "checker" | "objective";

/** Upstream fixes no spelling for `gate_type`, so it is read by the words in it. */
const GATE_WORDS: [GateKind, RegExp][] = [
  ["self", /\bself\b(?! hosted)|\b(author|maker) (reported|claim|assertion)/],
  ["human", /\bhuman\b|\bmanual (review|approval)/],
  ["checker", /\b(checker|verifier|adversarial)\b/],
  ["objective", /\b(objective|tests?|schema|types?|typecheck|lint|repro\w*|rubric|ci|build)\b/],
];

/** As in `tests_without_human_review`, but not `no_lint_errors`. */
const DENIED = /\b(no|without) (human|manual|checker|verifier)\b/g;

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

/** The `gate` of each audit that names it a checker's. */
export function checkerGates(slice: SliceEvidence): Cell[] {
  return recordsOf(slice, "execution_audit")
    .filter(({ root }) => gateKindsOf(root).includes("checker"))
    .map(({ root }) => root.at("gate"));
}

const NOT_ENDED =
  /^(not (yet )?(run|executed|started)|skip(ped)?|bypassed|waived|(pending|awaiting|waiting)( .*)?|requested|queued|running|in progress|tbd)$/;

/** As in `skipped (CI was down)`. One with figures may be a tally of tests. */
const REASON = / ?[(:]\D*$/;

/** Whether a gate came to an end, either way. One that was skipped or is pending has no result. */
export function isGateResult(result: Cell): boolean {
  const words = result.shown.replace(/[\s_-]+/g, " ").replace(REASON, "");
  return result.namesSomething && !NOT_ENDED.test(words);
}
