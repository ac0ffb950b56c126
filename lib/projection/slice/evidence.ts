import type { CitedField } from "@/lib/model/field";
import { isHidden } from "@/lib/model/gate-result";
import type { EvidenceCell, SliceEvidence, SliceProjection } from "@/lib/model/slice";
import type { Cite, Cited } from "@/lib/model/source";
import { EVIDENCE_KINDS, type EvidenceKind } from "@/lib/model/vocabulary";
import { someSources } from "./claims";
import { evidenceFound, evidenceUnclear } from "./presence";
import { type Requirement, requirementsOf } from "./requirements";

const SUBJECTS: Record<EvidenceKind, string> = {
  selection: "The pattern selection",
  orchestration: "The orchestration contract",
  contract: "An Agent Harness Contract",
  actions: "The log of action records",
  audit: "The execution audit",
  gate: "A gate result with evidence",
  checker: "A separate checker's verdict",
  loop_state: "The loop state",
  human_review: "A completed human review",
};

function cellOf(
  subject: string,
  found: Cite[],
  { required, because, sources }: Requirement,
  hasRun: boolean,
): Cited<EvidenceCell> {
  if (found.length > 0) {
    // No line calls for a selection: every slice needs one.
    const calledFor = required && subject !== SUBJECTS.selection;
    const why = required ? `, as required: ${because}` : "";
    return {
      state: "present",
      reason: `${subject} is on record${why}.`,
      sources: someSources(found),
      ...(calledFor && { required_by: { sources } }),
    };
  }
  if (required === undefined) {
    const reason = `${subject} is absent, and may or may not be required: ${because}.`;
    return { state: "cannot_tell", reason, sources };
  }
  if (!required) {
    return { state: "not_required", reason: `${subject} is not required: ${because}.`, sources };
  }
  if (!hasRun) {
    const reason = `${subject} is required (${because}), but nothing has run yet.`;
    return { state: "cannot_tell", reason, sources };
  }
  return { state: "missing", reason: `${subject} is missing: ${because}.`, sources };
}

function unlessUnclear(
  slice: SliceEvidence,
  kind: EvidenceKind,
  missing: Cited<EvidenceCell>,
): Cited<EvidenceCell> {
  const [unclear] = evidenceUnclear(slice, kind);
  if (!unclear) return missing;
  const shown = isHidden(unclear) ? "withheld" : `unclear: ${unclear.shown}`;
  const reason = `${SUBJECTS[kind]} is required, and may be in ${unclear.name}, which is ${shown}.`;
  return { state: "cannot_tell", reason, sources: [...missing.sources, unclear.cite] };
}

export function evidenceCells(
  slice: SliceEvidence,
  vehicle: CitedField<string>,
  hasRun: boolean,
): SliceProjection["evidence"] {
  const found = evidenceFound(slice);
  const requirements = requirementsOf(slice, vehicle);
  const cells = EVIDENCE_KINDS.map((kind) => {
    const cell = cellOf(SUBJECTS[kind], found[kind], requirements[kind], hasRun);
    return [kind, cell.state === "missing" ? unlessUnclear(slice, kind, cell) : cell];
  });
  return Object.fromEntries(cells) as SliceProjection["evidence"];
}
