import { LEGACY_TRANSPORTS } from "@/lib/model/admission";
import type { Cell } from "@/lib/model/cell";
import { inWords } from "@/lib/model/in-words";
import type { StoredRecord } from "@/lib/model/record";
import { broken, cannotTell, holds, type Outcomes } from "../rule";
import { admissionRule } from "./admission-rule";
import { hasRequest, inputsOf, statusOf, wordsOf, WORKBENCH_KINDS } from "./parts";
import { exceedsAuthority, expectedAdmission, expectedFromEvidence, isBelied } from "./policy";
import { vocabulariesOf } from "./vocabulary";

export const unknownEvidenceIsBlocked = admissionRule({
  id: "unknown-evidence-is-blocked",
  description:
    "A required transport or tool with missing or unknown evidence blocks the request, and one with degraded evidence degrades it.",
  check(decision, record, project) {
    const inputs = inputsOf(record);
    if (!inputs) return cannotTell("The record lacks the request or its evidence.", decision);
    const stated = statusOf(record);
    if (!stated) return cannotTell("There is no single status to hold to the evidence.", decision);

    // The authority can explain a block. Admitting in spite of it is another rule's finding.
    const isBlocked = stated.status === "blocked";
    const expect = isBlocked ? expectedAdmission : expectedFromEvidence;
    const expected = expect(inputs, vocabulariesOf(project));
    const evidence = record.root.at("evidence");
    const reasons = inWords([...expected.why, ...expected.refusals]);
    const basis = isBlocked
      ? "The request and its evidence give"
      : "Authority aside, the evidence gives";
    const gives = `${basis} ${expected.status} (${reasons})`;
    if (stated.status !== expected.status) {
      return broken(`${gives}, but the result is ${stated.status}.`, stated.cell, evidence);
    }
    const why = decision.at("why");
    const omitted = expected.why.filter((code) => !why.texts.includes(code));
    if (omitted.length > 0) return broken(`${gives}, but why omits ${inWords(omitted)}.`, why);
    const unfounded = why.texts.filter((code) => isBelied(code, inputs));
    if (unfounded.length > 0) return broken(`${gives}, but why has ${inWords(unfounded)}.`, why);
    return holds(`${gives}, as recorded.`, stated.cell, evidence);
  },
});

/** A tool that cannot be read may write, and an authority that is not known may forbid that. */
export function mayExceedAuthority(tool: Cell, authority: string | undefined): boolean {
  const mayWrite = tool.text === undefined || tool.text === "filesystem_write";
  return mayWrite && authority !== "workspace_write";
}

export const toolAuthorityCeiling = admissionRule({
  id: "tool-authority-ceiling",
  description: "No admitted tool exceeds the authority: read_only never admits filesystem_write.",
  check(decision, record) {
    if (!hasRequest(record)) return cannotTell("The record does not list its tools.", decision);
    const authority = record.root.at("request.authority");
    const tools = record.root.at("request.required_tools");
    if (!authority.text) return cannotTell("The request states no authority.", authority);

    const excess = tools.items.filter((tool) => exceedsAuthority(tool.shown, authority.text));
    const mayExceed = tools.items.some((tool) => mayExceedAuthority(tool, authority.text));
    if (excess.length === 0 && mayExceed) {
      const message = `The request may need filesystem_write, and its authority is ${authority.text}.`;
      return cannotTell(message, authority, tools);
    }
    if (excess.length === 0) return holds(`No tool exceeds ${authority.text}.`, authority, tools);
    const asked = `filesystem_write was requested under ${authority.text}`;
    const stated = statusOf(record);
    if (!decision.exists) {
      return cannotTell(`${asked}, and no result is recorded.`, excess, decision);
    }
    if (stated?.status === "blocked") return holds(`${asked}, and blocked.`, excess, stated.cell);
    return broken(`${asked}, and not blocked.`, excess, authority, stated?.cell);
  },
});

function headlessInManifest(manifest: Cell): Outcomes {
  return manifest
    .all("legacy_mappings[]")
    .filter(
      (row) => row.at("field").text === "invocation_mode" && row.at("value").text === "headless",
    )
    .map((row) => row.at("transport"))
    .map((transport) =>
      transport.filled
        ? broken(`The manifest maps headless to the transport ${transport.shown}.`, transport)
        : holds("The manifest maps headless to no transport.", transport),
    );
}

function headlessInEnvelope(record: StoredRecord): Outcomes {
  const envelope = record.root;
  const legacy = envelope.at("legacy_request");
  const headless = legacy.at("invocation_mode");
  if (headless.text !== "headless") return undefined;

  const named = [
    LEGACY_TRANSPORTS.get(legacy.at("execution_transport").shown),
    legacy.at("stream").flag ? "streaming_events" : undefined,
  ];
  const required = envelope.at("request.required_transports");
  if (!hasRequest(record)) return cannotTell("The record lacks the request.", headless, required);
  const inferred = wordsOf(required).filter((transport) => !named.includes(transport));
  if (inferred.length === 0) return holds("No transport rests on headless.", legacy, required);
  const message = `The request requires ${inWords(inferred)}, and its legacy input says only headless.`;
  return broken(message, headless, required);
}

function headlessInWorkbench(decision: Cell, invocation: Cell): Outcomes {
  const mayBeHeadless = invocation.exists
    ? invocation.text === "headless"
    : decision.at("input_source").text === "legacy_machine";
  if (!mayBeHeadless) return undefined;
  const transport = decision.at("diagnostics.execution_transport");
  return cannotTell(
    `The record does not say what chose the transport ${transport.shown}.`,
    transport,
  );
}

export const headlessProvesNothing = admissionRule({
  id: "headless-proves-nothing",
  description: "No transport is inferred from a headless invocation alone.",
  kinds: ["capability_admission", "capability_manifest", ...WORKBENCH_KINDS],
  check(decision, record) {
    const { kind, root } = record;
    if (kind === "capability_manifest") return headlessInManifest(root);
    if (kind === "capability_admission") return headlessInEnvelope(record);
    return headlessInWorkbench(decision, root.at("invocation_mode"));
  },
});
