import type { Cell } from "./cell";
import { readResult } from "./gate-result";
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

const BEFORE = "(no|non|not|without|pending|awaiting|skip|skipped|before)";
const AFTER = "(not (required|needed|done)|pending|skipped|waived|bypassed|optional)";

/** As in `tests_without_human_review` or `human_review_skipped`, but not `no_lint_errors`. */
const DENIED = new RegExp(
  [
    String.raw`\b${BEFORE} ${REVIEWER}( n?or ${REVIEWER})?\b`,
    String.raw`\b${REVIEWER} ${AFTER}\b`,
    "^no (tests?|ci|objective( gate)?)$",
  ].join("|"),
  "g",
);

function wordsOf(type: string): string {
  return type
    .toLowerCase()
    .replace(/[^a-z]+/g, " ")
    .replace(DENIED, "")
    .replace(/\btype checker\b/g, "typecheck");
}

/** Every kind of gate that an execution audit's `gate_type` names. */
export function gateKindsOf(audit: Cell): GateKind[] {
  const words = audit.at("gate.gate_type").texts.map(wordsOf).join(" ");
  return GATE_WORDS.filter(([, spelling]) => spelling.test(words)).map(([kind]) => kind);
}

/** The `gate` of each audit that names it a checker's, unless it says that it did not end. */
export function checkerGates(slice: SliceEvidence): Cell[] {
  return recordsOf(slice, "execution_audit")
    .filter(({ root }) => gateKindsOf(root).includes("checker"))
    .map(({ root }) => root.at("gate"))
    .filter((gate) => readResult(gate.at("gate_result")) === "ended");
}
