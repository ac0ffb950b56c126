import { z } from "zod";
import { loose, orAbsent, prose, time, word } from "@/lib/formats/core/fields";
import type { RecordKind } from "@/lib/formats/core/kind";
import type { Cell } from "@/lib/model/cell";
import { isOneOf } from "@/lib/model/collections";
import { ALL_RISK_CLASSES, AUTONOMY_LEVELS, RISK_LEVELS } from "@/lib/model/governance-vocabulary";
import { POLICY_VERDICTS } from "@/lib/model/vocabulary";
import { reasonsForAbsence } from "./action-fields";
import { flag, text, texts } from "./shapes";

const MINIMUM = ["task_id", "skill_id", "tool_name", "policy_verdict", "evidence_refs"];
const PERMITTING = ["allow", "log_only", "transform"] as const;

/** What writers put under `approval_by` while nobody has approved. */
const NOT_YET = /^(pending|awaiting|not)([\s_:-]|$)/i;
const NOBODY = /^(null|false|no|no[ _]?one|nobody|tbd|todo|denied|rejected|unapproved|[-?—–]+)$/i;

const POINTERS = {
  tool: "/tool_name",
  decision: "/policy_verdict",
  verdict: "/policy_verdict",
  approver: "/approval_by",
  agent: "/agent_id",
  skill: "/skill_id",
  risk: "/risk_class",
  actionType: "/action_type",
  autonomy: "/autonomy_level",
  time: "/timestamp",
};

/** An action can run under no skill, but `none` is no evidence. */
function isGiven(audit: Cell, key: string): boolean {
  return key === "evidence_refs" ? audit.at(key).namesSomething : audit.at(key).filled;
}

function factsOf(audit: Cell) {
  const decision = audit.at("policy_verdict").text;
  const approvers = audit.at("approval_by").items.flatMap((item) => item.givenName ?? []);
  const agent = audit.at("agent_id").givenName;
  const named = approvers.filter((name) => !NOT_YET.test(name) && !NOBODY.test(name));
  const approver = named.find((name) => name !== agent) ?? named[0];
  const facts = {
    kind: "action_audit" as const,
    tool: audit.at("tool_name").text,
    decision,
    verdict: isOneOf(decision, POLICY_VERDICTS) ? decision : undefined,
    approver,
    agent,
    skill: audit.at("skill_id").givenName,
    risk: audit.at("risk_class").text,
    actionType: audit.at("action_type").text,
    autonomy: audit.at("autonomy_level").text,
    lacks: MINIMUM.filter((key) => !isGiven(audit, key)),
    ran: isOneOf(decision, PERMITTING) || (approver !== undefined && decision !== "deny"),
    pointers: POINTERS,
  };
  const absent = reasonsForAbsence(audit, facts, "An action audit record");
  if (approver === undefined && audit.at("approval_by").items.some(({ withheld }) => withheld)) {
    absent.approver = { state: "unavailable", reason: "approval_by is withheld." };
  }
  return { ...facts, absent };
}

export const actionAudit = {
  kind: "action_audit",
  wrapper: "agent_action_audit_record",
  distinguishing: ["policy_verdict"],
  slice: ["task_id"],
  time: ["timestamp"],
  references: ["evidence_refs[]"],
  schema: loose({
    task_id: text,
    timestamp: orAbsent(time),
    agent_id: text,
    skill_id: text,
    autonomy_level: orAbsent(z.enum(AUTONOMY_LEVELS)),
    tool_name: text,
    action_type: word,
    risk_class: orAbsent(z.enum([...RISK_LEVELS, ...ALL_RISK_CLASSES])),
    policy_verdict: orAbsent(z.enum(POLICY_VERDICTS)),
    policy_version: text,
    approval_required: orAbsent(flag),
    approval_by: texts,
    knowledge_packs_used: texts,
    restrictions_applied: texts,
    evidence_refs: texts,
    result_summary: prose,
  }),
  action: { facts: factsOf },
} satisfies RecordKind;
