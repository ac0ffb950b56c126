import { admissionRules } from "@/lib/rules/admissions";
import {
  admitted,
  blockedFor,
  degradedFor,
  envelope,
  manifest,
  PATH_CODE,
  receipt,
  result,
  run,
  unmappedReceipt,
  workbench,
} from "./admissions.fixtures";
import { describeRules } from "./rule-cases";

const WRITE_MISSING = "tool_unavailable:filesystem_write";
const WRITE_DEGRADED = "tool_degraded:filesystem_write";
const LIMITED = "change_intent_limited_by_read_only_authority";

const evidence = (tools) => ({ available_transports: ["one_shot"], ...tools });
const bothWays = evidence({
  available_tools: ["filesystem_write"],
  degraded_tools: ["filesystem_write"],
});
const readOnly = { authority: "read_only" };
const blocked = (fields) =>
  envelope({ evidence: evidence(), result: blockedFor(WRITE_MISSING), ...fields });
const degraded = (code, fields) =>
  workbench({ status: "degraded", why: [code, PATH_CODE], recovery: ["ask_again"], ...fields });
const legacy = (compatibility) => ({
  input_source: "legacy_machine",
  diagnostics: { compatibility },
});
const unmapped = { ...legacy(unmappedReceipt()), mode: "act", intent: "ask" };
const oneShot = { execution_transport: "one_shot", provider_native_continuity: false };
const headless = (more) => envelope({ legacy_request: { invocation_mode: "headless", ...more } });

describeRules(admissionRules, {
  "exactly-one-status": {
    holds: { "one flag": admitted, "a listed word": workbench() },
    broken: {
      "two flags": { ...admitted, blocked: true },
      "no flag": envelope({ result: { ...admitted, available: false } }),
      "another word": run(workbench({ status: "ready" })),
    },
  },
  "reason-matches-status": {
    holds: { "the worst of two": blockedFor(WRITE_DEGRADED, "transport_unavailable:one_shot") },
    broken: {
      "no reason": result("available", []),
      "a status better than its reason": result("available", [WRITE_DEGRADED]),
      "a status worse than its reason": workbench({ status: "degraded" }),
    },
    cannot_tell: { "an unknown code": degradedFor("quota_low") },
  },
  "downgrade-is-visible": {
    holds: { "a reason and a recovery": degradedFor(WRITE_DEGRADED) },
    broken: {
      "no recovery": result("degraded", [WRITE_DEGRADED]),
      "no degrading code": degradedFor("capabilities_admitted"),
      "a silent fallback": workbench({
        diagnostics: { fallback: "native_structured_to_one_shot" },
      }),
    },
  },
  "unknown-evidence-is-blocked": {
    holds: {
      "full evidence": envelope(),
      "blocked without evidence": blocked(),
      "degraded though also available": envelope({
        evidence: bothWays,
        result: degradedFor(WRITE_DEGRADED),
      }),
      "blocked by its authority": envelope({ request: readOnly, result: blockedFor("x") }),
    },
    broken: {
      "available without evidence": envelope({ evidence: evidence() }),
      "available on evidence called unknown": envelope({ evidence: "unknown" }),
      "available though also degraded": envelope({ evidence: bothWays }),
      "evidence outside the vocabulary": envelope({
        evidence: evidence({ available_tools: ["filesystem_write", "telepathy"] }),
      }),
      "a code that the evidence belies": blocked({
        result: blockedFor("tool_unavailable:filesystem_write", "transport_unavailable:one_shot"),
      }),
      "blocked under another code": blocked({ result: blockedFor("tool_unavailable:mcp") }),
    },
    cannot_tell: {
      "a bare result": admitted,
      "a Workbench admission": workbench(),
      "no evidence recorded": envelope({ evidence: undefined }),
    },
  },
  "tool-authority-ceiling": {
    holds: {
      "a write under workspace_write": envelope(),
      "a process under read_only": envelope({
        request: { ...readOnly, required_tools: ["process"] },
      }),
      "an excess that was blocked": blocked({ request: readOnly }),
    },
    broken: { "a write under read_only": envelope({ request: readOnly }) },
    cannot_tell: {
      "no result": envelope({ request: readOnly, result: null }),
      "tools that are unknown": envelope({
        request: { authority: "read_only", required_tools: "unknown" },
      }),
      "a write under an authority that the policy lacks": envelope({
        request: { authority: "readonly" },
      }),
      "a bare result": admitted,
    },
  },
  "mode-authority-ceiling": {
    holds: { edit: workbench({ intent: "change", authority: "workspace_write", mode: "edit" }) },
    broken: {
      "edit under read_only": workbench({ input_source: "legacy_machine", mode: " Edit" }),
      "ask in mode read": workbench({ intent: "ask" }),
      "a run that edits under a read_only admission": run(workbench(), { mode: "edit" }),
    },
  },
  "downgrade-keeps-authority": {
    holds: { "a visible downgrade": degraded(LIMITED, { intent: "change" }) },
    broken: {
      "a silent downgrade": workbench({ intent: "change" }),
      "a raised authority": degraded(LIMITED, { intent: "change", authority: "workspace_write" }),
    },
  },
  "legacy-alias-mapping": {
    holds: { alone: receipt(), "in a manifest": manifest({ legacy_mode_receipts: [receipt()] }) },
    broken: {
      "a wider projection": receipt({ permission_projection: "workspace_write" }),
      "another artifact, in a run": run(workbench(legacy(receipt({ artifacts: ["plan"] })))),
      "the receipt of another request": { request: { mode: "edit" }, receipt: receipt() },
      "an alias that does not exist": receipt({ value: "act" }),
    },
  },
  "unknown-mode-read-only": {
    holds: { alone: unmappedReceipt(), admitted: degraded("legacy_mode_unmapped", unmapped) },
    broken: {
      "leave to write": unmappedReceipt({ authority: "workspace_write" }),
      "an admission that is not degraded": workbench(unmapped),
    },
  },
  "alias-has-receipt": {
    holds: { "a matching receipt": workbench(legacy(receipt())) },
    broken: {
      "no receipt": workbench(legacy(undefined)),
      "a receipt for another mode": workbench(legacy(unmappedReceipt())),
    },
  },
  "removal-gate-intact": {
    holds: { "the whole gate": receipt() },
    broken: {
      "an earlier version": receipt({
        removal: { ...receipt().removal, earliest_version: "0.9.0" },
      }),
      "no condition": receipt({ removal: { earliest_version: "1.0.0" } }),
    },
  },
  "transport-consistent": {
    holds: {
      "a structured agent": workbench(),
      "a one-shot chat": workbench({ kind: "direct_chat", diagnostics: oneShot }),
    },
    broken: {
      "continuity over one_shot": workbench({ diagnostics: { execution_transport: "one_shot" } }),
      "the path not last": workbench({ why: [PATH_CODE, "legacy_mode_alias"] }),
      "a structured chat": workbench({ kind: "direct_chat" }),
    },
  },
  "headless-proves-nothing": {
    holds: {
      "a transport that was asked for": headless({ execution_transport: "one_shot" }),
      "a manifest that maps nothing": manifest(),
    },
    broken: {
      "a transport from headless alone": headless(),
      "a manifest that maps it": manifest({
        legacy_mappings: [{ field: "invocation_mode", value: "headless", transport: "one_shot" }],
      }),
    },
    cannot_tell: {
      "a headless run": run(workbench()),
      "no request": {
        capability_admission: { ...headless().capability_admission, request: undefined },
      },
    },
  },
  "blocked-never-runs": {
    holds: {
      "not executed": blocked({ executed: false }),
      "never started": run(workbench({ status: "blocked" }), {
        status: "failed",
        started_at: null,
      }),
    },
    broken: {
      executed: blocked({ executed: true }),
      "a run that started": run(workbench({ status: "blocked" })),
    },
    cannot_tell: { "nothing said": blocked() },
  },
});
