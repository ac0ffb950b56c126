import {
  type AgentMention,
  agentMentions,
  contractsOf,
  namedAgents,
  ownContracts,
} from "@/lib/model/agents";
import type { Cell } from "@/lib/model/cell";
import { checkerGates, type GateKind, gateKindsOf } from "@/lib/model/gate";
import { isGateResult, isHidden, isUnclear } from "@/lib/model/gate-result";
import type { Kind } from "@/lib/model/kinds";
import type { StoredRecord } from "@/lib/model/record";
import { isCompletedReview, mayBeCompletedReview } from "@/lib/model/review";
import { isCheckingRole, isMakingRole } from "@/lib/model/roles";
import type { SliceEvidence } from "@/lib/model/slice";
import { recordsOf, statementsAbout, targetsOf } from "@/lib/model/slice-records";
import type { Cite } from "@/lib/model/source";
import { agentOfAction } from "@/lib/model/uses";
import type { EvidenceKind } from "@/lib/model/vocabulary";
import { textClaims } from "./texts";

const REFERRING_KINDS: Kind[] = ["execution_audit", "loop_run", "routing_decision", "work_record"];

/** Where each kind gives a gate's result, and the evidence for it. */
const GATE_FIELDS: [kind: Kind, result: string, evidence: string[]][] = [
  ["execution_audit", "gate.gate_result", ["evidence_refs"]],
  ["loop_run", "iterations[].result", ["evidence_refs", "iterations[].evidence"]],
  ["work_record", "observations.objective_gate_result", ["observations.refs"]],
];

function citesOf(records: StoredRecord[]): Cite[] {
  return records.map(({ root }) => root.cite);
}

function filledAt(root: Cell, path: string): Cell[] {
  return root.all(path).filter((cell) => cell.namesSomething);
}

/** The slice's own, else one that it shares with another slice and points at. */
function ownOrReferred(slice: SliceEvidence, kind: Kind): Cite[] {
  const own = recordsOf(slice, kind);
  if (own.length > 0) return citesOf(own);
  const referring = REFERRING_KINDS.flatMap((each) => recordsOf(slice, each));
  return citesOf(referring.flatMap((record) => targetsOf(slice.referencesOf(record), kind)));
}

export function agentsWithoutContract(slice: SliceEvidence): AgentMention[] {
  return [...namedAgents(slice).values()].filter(
    ({ name, namedByLog }) => !namedByLog && ownContracts(slice, name).length === 0,
  );
}

/** The results in each record that has evidence for them. */
function gatesWithEvidence(slice: SliceEvidence): Cell[][] {
  return GATE_FIELDS.flatMap(([kind, result, evidence]) =>
    recordsOf(slice, kind)
      .filter(({ root }) => evidence.some((path) => filledAt(root, path).length > 0))
      .map(({ root }) => root.all(result)),
  );
}

function gateResults(slice: SliceEvidence): Cite[] {
  return gatesWithEvidence(slice).flatMap((results) => results.findLast(isGateResult)?.cite ?? []);
}

function checkerVerdicts(slice: SliceEvidence): Cite[] {
  const gates = checkerGates(slice).map((gate) => gate.at("gate_type").cite);
  if (namedAgents(slice).size < 2) return gates;

  const checking = agentMentions(slice).filter(({ role }) => isCheckingRole(role));
  const checkers = new Set<string | undefined>(checking.map(({ name }) => name));
  for (const { name, role } of agentMentions(slice)) {
    if (isMakingRole(role)) checkers.delete(name);
  }
  const verdicts = slice.actions
    .filter((action) => action.kind === "action_audit" && action.verdict !== undefined)
    .filter((action) => checkers.has(agentOfAction(slice, action)));
  return [...gates, ...verdicts.map((action) => action.cite("verdict"))];
}

/** The evidence of each kind that the slice has, whether or not anything calls for it. */
export function evidenceFound(slice: SliceEvidence): Record<EvidenceKind, Cite[]> {
  const reviews = textClaims(slice, "human_review").filter(({ value }) => isCompletedReview(value));
  return {
    selection: citesOf(recordsOf(slice, "pattern_selection")),
    orchestration: ownOrReferred(slice, "orchestration_contract"),
    contract: agentsWithoutContract(slice).length > 0 ? [] : citesOf(contractsOf(slice)),
    actions: slice.actions.map((action) => action.cite()),
    audit: citesOf(recordsOf(slice, "execution_audit")),
    gate: gateResults(slice),
    checker: checkerVerdicts(slice),
    loop_state: ownOrReferred(slice, "loop_state"),
    human_review: reviews.map(({ cell }) => cell.cite),
  };
}

/** What is withheld or unclear in a gate, and may show that one of this kind has ended. */
function unclearInGates(slice: SliceEvidence, kind: GateKind): Cell[] {
  return recordsOf(slice, "execution_audit").flatMap(({ root }) => {
    const [type, result] = [root.at("gate.gate_type"), root.at("gate.gate_result")];
    if (gateKindsOf(root).includes(kind)) return isUnclear(result) ? result : [];
    return isHidden(type) ? type : [];
  });
}

function unclearReviews(slice: SliceEvidence): Cell[] {
  return statementsAbout(slice, "human_review")
    .filter(({ cell, aside }) => !aside && (isHidden(cell) || mayBeCompletedReview(cell.shown)))
    .map(({ cell }) => cell);
}

/** The withheld or unclear values that may be evidence of a kind. */
export function evidenceUnclear(slice: SliceEvidence, kind: EvidenceKind): Cell[] {
  if (kind === "checker") return unclearInGates(slice, "checker");
  if (kind === "human_review") return [...unclearInGates(slice, "human"), ...unclearReviews(slice)];
  if (kind !== "gate") return [];
  return gatesWithEvidence(slice).flat().filter(isUnclear);
}
