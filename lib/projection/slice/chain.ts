import { byKind } from "@/lib/model/action-counts";
import { contractsOf } from "@/lib/model/agents";
import { isDefined, unique } from "@/lib/model/collections";
import { sourcesOf, valueOf } from "@/lib/model/field";
import { grouped } from "@/lib/model/printable";
import type { StoredRecord } from "@/lib/model/record";
import { CHAIN_STEPS, type SliceEvidence, type SliceProjection } from "@/lib/model/slice";
import { recordsOf, selected } from "@/lib/model/slice-records";
import type { Cite } from "@/lib/model/source";
import type { ActionKind, EvidenceKind } from "@/lib/model/vocabulary";
import { someSources } from "./claims";

type Link = SliceProjection["chain"][number];
type Projected = Pick<SliceProjection, "evidence" | "skills" | "human_review">;

const MOST_NAMES = 3;
const ABSENT_NOTES = {
  missing: "required, absent",
  not_required: "not required",
  cannot_tell: "not recorded",
};
const ACTION_LABELS: Record<ActionKind, string> = {
  ahge_action: "AHGE",
  action_audit: "audited",
  harness_call: "harness",
};

function few(words: (string | undefined)[]): string {
  const names = unique(words.filter(isDefined));
  const more = names.length > MOST_NAMES ? ` +${names.length - MOST_NAMES}` : "";
  return names.slice(0, MOST_NAMES).join(", ") + more || "recorded";
}

function ids(records: StoredRecord[]): string {
  return few(records.map(({ id }) => id));
}

/** Kinds may describe the same call, so each is counted apart. */
function actionCounts(slice: SliceEvidence): string {
  const totals = byKind(slice.actions);
  const counts = Object.entries(ACTION_LABELS).map(([kind, label]) => {
    const total = totals[kind as ActionKind];
    return total === undefined ? undefined : `${grouped(total)} ${label}`;
  });
  return few(counts);
}

function skillsLink({ skills }: Projected): Link {
  const names = valueOf(skills);
  const sources = sourcesOf(skills);
  if (!names) return { step: "skills", state: "cannot_tell", note: "not recorded", sources };
  const used = names.filter(({ observed }) => observed);
  if (used.length > 0) {
    const note = few(used.map(({ name }) => name));
    // The note quotes these, and any of them may be marked `no_export`.
    const quoted = used.slice(0, MOST_NAMES).flatMap((name) => name.sources.slice(0, 2));
    return {
      step: "skills",
      state: "present",
      note,
      sources: someSources([...quoted, ...sources]),
    };
  }
  return names.length > 0
    ? { step: "skills", state: "cannot_tell", note: "declared, none observed", sources }
    : { step: "skills", state: "not_required", note: "none", sources };
}

export function chainOf(slice: SliceEvidence, projected: Projected): Link[] {
  const verdicts = selected(slice, "decision.verdict").filter(({ text }) => text !== undefined);
  const notes = {
    selection: () => few(verdicts.map(({ text }) => text)),
    orchestration: () => ids(recordsOf(slice, "orchestration_contract")),
    contract: () => ids(contractsOf(slice)),
    actions: () => actionCounts(slice),
    audit: () => ids(recordsOf(slice, "execution_audit")),
    human_review: () => valueOf(projected.human_review) ?? projected.human_review.state,
  } satisfies Partial<Record<EvidenceKind, () => string>>;

  // What a note quotes may be marked `no_export`, so it is cited too.
  const quoted: Partial<Record<EvidenceKind, Cite[]>> = {
    selection: verdicts.map(({ cite }) => cite),
    human_review: someSources([
      ...sourcesOf(projected.human_review),
      ...projected.evidence.human_review.sources,
    ]),
  };

  return CHAIN_STEPS.map((step) => {
    if (step === "skills") return skillsLink(projected);
    const { state, sources } = projected.evidence[step];
    if (state !== "present") return { step, state, note: ABSENT_NOTES[state], sources };
    return {
      step,
      state,
      note: notes[step](),
      sources: quoted[step]?.length ? quoted[step] : sources,
    };
  });
}
