import type { ActionGroup } from "@/lib/model/action";
import { groupBy, isOneOf } from "@/lib/model/collections";
import { MUTATING_EFFECTS } from "@/lib/model/governance-vocabulary";
import { inWords } from "@/lib/model/in-words";
import type { Slice } from "@/lib/model/slice";
import { cite, splitCite } from "@/lib/model/source";
import { toolUses, type Use } from "@/lib/model/uses";
import { all, filled, is, says } from "./builders/conditions";
import { evidenceOutcome } from "./builders/evidence";
import { actionRule } from "./builders/implications";
import { toolOf } from "./builders/wording";
import { broken, cannotTell, holds, type Outcome, type Outcomes, type RuleFamily } from "./rule";

const HUMAN_ONLY_RISKS = ["financial", "identity_access", "destructive", "privileged_admin"];
const UNSAFE_TO_REPEAT = [...HUMAN_ONLY_RISKS, "communication", "write_external"];

function retriedSafely(action: ActionGroup): Outcomes {
  const { risk, retries, authority } = action;
  if (!isOneOf(risk, UNSAFE_TO_REPEAT) || retries === undefined) return undefined;
  const facts = `The call of ${toolOf(action)} has risk_class ${risk}, and retries_used is ${retries}`;
  const cites = [action.cite("retries"), action.cite("risk")];
  if (retries === 0) return holds(`${facts}.`, cites);
  return authority === "human"
    ? cannotTell(`${facts}. A human decided it, but no record holds an idempotency key.`, cites)
    : broken(`${facts} with no human's decision.`, cites, action.cite("authority"));
}

function hasMinimum(action: ActionGroup): Outcomes {
  const { lacks } = action;
  if (lacks === undefined) return undefined;
  const title = `The action audit record of ${toolOf(action)}`;
  if (lacks.length === 0) return holds(`${title} has every required field.`, action.cite());
  const { row } = splitCite(action.cite());
  const cites = lacks.map((key) => cite(row, `/${key}`));
  return broken(`${title} lacks ${inWords(lacks)}.`, cites);
}

/**
 * A use of the tool that must be the call which needed approval. Records share no call id, so
 * there is none if another audit record may cover the run, or if the call may be one that waited.
 */
function useThatProves(uses: Use[]): Use | undefined {
  const runs = uses.filter(({ ran }) => ran);
  if (runs.some(({ actions }) => actions?.kind === "action_audit")) return undefined;
  const hasAttempt = uses.some(({ ran, actions }) => !ran && actions?.kind !== "action_audit");
  return hasAttempt ? runs.find(({ actions }) => actions?.authority === "human") : runs[0];
}

function approversAreNamed(slice: Slice): Outcome[] {
  const awaiting = slice.actions.filter(
    ({ kind, verdict }) => kind === "action_audit" && verdict === "require_approval",
  );
  if (awaiting.length === 0) return [];
  const usesByTool = groupBy(toolUses(slice), ({ name }) => name);
  return awaiting.map((action) => {
    const asked = `The call of ${toolOf(action)} needed approval`;
    const cites = [action.cite("approver"), action.cite("verdict")];
    const proof = useThatProves(usesByTool.get(action.tool ?? "") ?? []);
    let outcome = cannotTell(`${asked} and names no approver. Nothing shows that it ran.`, cites);
    if (action.approver !== undefined) {
      outcome = holds(`${asked}, and ${action.approver} gave it.`, cites);
    } else if (action.absent.approver) {
      outcome = cannotTell(`${asked}, and ${action.absent.approver.reason}`, cites);
    } else if (proof) {
      outcome = broken(`${asked} and ran, but no approver is named.`, cites, proof.source);
    }
    return { ...outcome, actions: action };
  });
}

export const actionRules: RuleFamily = {
  title: "Actions",
  rules: [
    {
      id: "actions-recorded",
      description:
        "A slice with an execution audit, or a contract that asks for a tool log, has action records.",
      basis: "observatory",
      slice: (slice) => evidenceOutcome(slice, "actions"),
    },
    actionRule({
      id: "model-never-authorises",
      description: "An action is decided by the harness or by a human, never by the model.",
      basis: "schema",
      must: (field) => is(field("authority"), "harness", "human"),
    }),
    actionRule({
      id: "planning-blocks-mutation",
      description: "In planning mode, an action that would mutate something is denied.",
      basis: "schema",
      when: (field) =>
        all(is(field("mode"), "planning"), is(field("sideEffect"), ...MUTATING_EFFECTS)),
      must: (field) => all(is(field("decision"), "deny"), is(field("committed"), false)),
    }),
    actionRule({
      id: "commit-needs-authorisation",
      description: "A side effect is committed only after allow or run_in_sandbox.",
      basis: "schema",
      when: (field) => is(field("committed"), true),
      must: (field) => is(field("decision"), "allow", "run_in_sandbox"),
    }),
    actionRule({
      id: "high-risk-commit-needs-human",
      description: "A human decides any financial, identity, destructive or privileged commit.",
      basis: "schema",
      when: (field) => all(is(field("committed"), true), is(field("risk"), ...HUMAN_ONLY_RISKS)),
      must: (field) => is(field("authority"), "human"),
    }),
    actionRule({
      id: "denied-status-matches-decision",
      description: "An action whose status is denied has the decision deny.",
      basis: "schema",
      when: (field) => says(field("status"), "denied"),
      must: (field) => is(field("decision"), "deny"),
    }),
    actionRule({
      id: "approval-status-matches-decision",
      description: "An action that awaits approval has that decision, and has committed nothing.",
      basis: "schema",
      when: (field) => says(field("status"), "approval_required"),
      must: (field) =>
        all(is(field("decision"), "approval_required"), is(field("committed"), false)),
    }),
    {
      id: "no-unsafe-auto-retry",
      description:
        "The harness does not retry a payment, a send, a deletion or a change of access.",
      basis: "contract",
      action: (action) => (action.kind === "ahge_action" ? retriedSafely(action) : undefined),
    },
    actionRule({
      id: "one-result-per-call",
      description: "Each AHGE action has a permission decision and a result, even if it failed.",
      basis: "contract",
      must: (field) => all(filled(field("decision")), filled(field("status"))),
    }),
    {
      id: "action-audit-minimum",
      description: "An action audit record names its task, skill, tool, verdict and evidence.",
      basis: "contract",
      action: hasMinimum,
    },
    {
      id: "approval-names-approver",
      description: "An action that needed approval and ran names who gave it.",
      basis: "contract",
      slice: approversAreNamed,
    },
  ],
};
