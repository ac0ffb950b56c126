import { COMPLETE_SLICE } from "../../support/complete-slice";
import { beforeAnyRun, byHarness, levels, removing, toolExecuted, withoutContracts } from "./edits";

const attempt = (decision, status) => ({
  "send.permission_decision": decision,
  "send.observation_status": status,
  "send.side_effect_committed": false,
});

const anotherCallWaits = {
  "send.tool_name": "ledger_read",
  "send.permission_decision": "approval_required",
  "send.observation_status": "approval_required",
  "send.side_effect_committed": false,
};

export const EXECUTION_CASES = {
  "actions-recorded": {
    broken: [[removing("read", "send", "actionAudit"), /action records is missing/]],
    cannot_tell: [[beforeAnyRun, /nothing has run yet/]],
  },
  "model-never-authorises": {
    broken: [[{ "read.decision_authority": "model" }, /decision_authority is model/]],
    cannot_tell: [[removing("read.decision_authority"), /absent/]],
  },
  "planning-blocks-mutation": {
    given: { "send.mode": "planning" },
    holds: attempt("deny", "denied"),
    broken: [
      [{}, /planning .*financial_transfer, but permission_decision is allow/],
      [{ "send.permission_decision": "deny" }, /but side_effect_committed is true/],
    ],
    cannot_tell: [[removing("send.side_effect_class"), /side_effect_class is absent/]],
  },
  "commit-needs-authorisation": {
    holds: { "send.permission_decision": "run_in_sandbox" },
    broken: [[{ "send.permission_decision": "run_as_draft_only" }, /run_as_draft_only/]],
    cannot_tell: [[removing("send.permission_decision"), /absent/]],
  },
  "high-risk-commit-needs-human": {
    broken: ["financial", "identity_access", "destructive", "privileged_admin"].map((risk) => [
      { ...byHarness, "send.risk_class": risk },
      new RegExp(`${risk}, but decision_authority is harness`),
    ]),
    cannot_tell: [[removing("send.decision_authority"), /absent/]],
  },
  "denied-status-matches-decision": {
    given: attempt("deny", "denied"),
    broken: [[{ "send.permission_decision": "allow" }, /denied, but permission_decision is allow/]],
    cannot_tell: [[removing("send.permission_decision"), /absent/]],
  },
  "approval-status-matches-decision": {
    given: attempt("approval_required", "approval_required"),
    broken: [[{ "send.side_effect_committed": true }, /side_effect_committed is true/]],
    cannot_tell: [[removing("send.side_effect_committed"), /absent/]],
  },
  "no-unsafe-auto-retry": {
    broken: [
      [{ "send.retries_used": 2, ...byHarness }, /refund_send .*retries_used is 2/],
      [
        { "read.retries_used": 1, "read.risk_class": "communication" },
        /communication, and retries/,
      ],
      [
        { "read.retries_used": 1, "read.risk_class": "write_external" },
        /write_external, and retries/,
      ],
    ],
    cannot_tell: [[{ "send.retries_used": 1 }, /idempotency key/]],
  },
  "one-result-per-call": {
    broken: [[removing("read.observation_status"), /observation_status is absent/]],
  },
  "action-audit-minimum": {
    broken: [
      [removing("actionAudit.skill_id", "actionAudit.evidence_refs"), /skill_id and evidence_refs/],
    ],
  },
  "approval-names-approver": {
    given: { "actionAudit.policy_verdict": "require_approval" },
    holds: { "actionAudit.approval_by": "finance" },
    broken: [
      [{}, /ledger_read needed approval and ran/],
      [{ ...anotherCallWaits, "read.decision_authority": "human" }, /ran, but no approver/],
    ],
    cannot_tell: [
      [{ "actionAudit.tool_name": "ledger_drop" }, /Nothing shows that it ran/],
      [{ allowed: COMPLETE_SLICE.actionAudit }, /needed approval and names no approver/],
      [anotherCallWaits, /ledger_read needed approval and names no approver/],
    ],
  },
  "autonomy-limits-actions": {
    broken: [
      [levels("observe"), /observe, and refund_send made a change/],
      [{ ...byHarness, "send.permission_decision": "approval_required" }, /no human approved/],
      [{ ...levels("advise"), ...byHarness }, /no human approved/],
      [{ ...byHarness, "send.risk_class": "write_local" }, /write_local.*no human approved/],
      [{ ...levels("autonomous_within_bounds"), ...byHarness }, /financial.*no human approved/],
    ],
    cannot_tell: [
      [
        {
          ...byHarness,
          "actionAudit.tool_name": "refund_send",
          "actionAudit.policy_verdict": "require_approval",
        },
        /Approval was sought/,
      ],
      [
        { "checker.autonomy_level": "observe", "checker.allowed_tools.0.permission": "write" },
        /observe, and no record says whether ledger_read made a change/,
      ],
      [{ ...byHarness, ...removing("send.side_effect_committed") }, /whether refund_send made/],
    ],
  },
  "tool-within-contract": {
    broken: [
      [{ "read.tool_name": "ledger_edit" }, /ledger_edit ran, but is not in allowed_tools.*alias/],
      [{ "actionAudit.tool_name": "refund_send" }, /refund_send ran for checker, but is not/],
      [{ "maker.blocked_actions": ["refund_send"] }, /blocked by contract ahc-maker/],
      [
        {
          second: {
            ...COMPLETE_SLICE.checker,
            contract_id: "ahc-2",
            blocked_actions: ["ledger_read"],
          },
        },
        /for checker, but is blocked by contract ahc-2/,
      ],
      [{ "actionAudit.action_type": "ledger_drop" }, /blocked by contract ahc-checker/],
      [toolExecuted, /git_push ran, but is not in allowed_tools/],
    ],
    cannot_tell: [
      [withoutContracts, /Contract is needed/],
      [{ "maker.allowed_tools": { refund_send: "write" } }, /no full list of allowed_tools/],
    ],
  },
  "skill-within-contract": {
    broken: [
      [{ "audit.skill_used": "guessing" }, /guessing ran, but is not in allowed_skills/],
      [{ "checker.blocked_skills": ["reconciling"] }, /for checker, but is blocked/],
    ],
    cannot_tell: [
      [removing("checker.allowed_skills"), /has no allowed_skills/],
      [
        { "checker.blocked_skills": [{ skill_id: "reconciling" }] },
        /no full list of blocked_skills/,
      ],
    ],
  },
  "routing-matches-run": {
    broken: [
      [{ "read.tool_name": "ledger_edit" }, /tool ledger_edit ran, but is not in selected_tools/],
      [{ "audit.skill_used": "guessing" }, /skill guessing/],
      [{ "actionAudit.agent_id": "intern" }, /agent intern/],
    ],
    cannot_tell: [
      [
        { "routing.selected_tools": [{ name: "ledger_read" }] },
        /ledger_read ran, and .* no full list/,
      ],
      [removing("routing.selected_tools"), /no full list of tools/],
    ],
  },
};
