import { z } from "zod";
import type { ActionGroup } from "./action";
import { field, numberField, textField } from "./field-schemas";
import type { StoredRecord, Surroundings } from "./record";
import type { RunSummary } from "./run";
import { type Cite, type Cited, sources } from "./source";
import type { Statement } from "./statement";
import { EVIDENCE_KINDS, EVIDENCE_STATES, type EvidenceKind } from "./vocabulary";

export const named = z
  .object({
    name: z.string(),
    declared: z.boolean(),
    observed: z.boolean(),
    roles: z.array(z.string()),
    sources,
  })
  .meta({ id: "Named" });
export type Named = z.infer<typeof named>;

const namesField = field(z.array(named)).meta({ id: "NamesField" });

export const evidenceCell = z
  .object({
    state: z.enum(EVIDENCE_STATES),
    reason: z.string().describe("Which record calls for the evidence, or why none does."),
    sources: sources.describe("The evidence if it is present, else what calls for it."),
    required_by: z.object({ sources }).optional().describe("If it is present: what calls for it."),
  })
  .meta({ id: "EvidenceCell" });
export type EvidenceCell = z.infer<typeof evidenceCell>;

export const evidenceCells = z.object(
  Object.fromEntries(EVIDENCE_KINDS.map((kind) => [kind, evidenceCell])) as Record<
    EvidenceKind,
    typeof evidenceCell
  >,
);

export const CHAIN_STEPS = [
  "selection",
  "orchestration",
  "contract",
  "skills",
  "actions",
  "audit",
  "human_review",
] as const;

const chainLink = z.object({
  step: z.enum(CHAIN_STEPS),
  state: z.enum(EVIDENCE_STATES),
  note: z.string().describe("A few words: `approved`, `ahc-114`, `required, absent`."),
  sources,
});

const statedText = z.object({ value: z.string(), sources });

const routingDecision = z.object({
  id: textField,
  owner: textField,
  choices: z.array(
    z.object({
      about: z.enum(["capability", "skill", "agent", "subagent", "tool"]),
      name: z.string(),
      reason: textField,
      sources,
    }),
  ),
  non_goals: z.array(statedText),
  sources,
});

/** The fields that a list of slices shows. */
export const sliceFields = z.object({
  title: textField,
  vehicle: textField,
  pattern: textField,
  outcome: textField,
  human_review: textField,
  next_step: textField,
  tokens: numberField,
  cost: numberField,
  currency: textField,
  duration_seconds: numberField,
});

export const sliceProjection = sliceFields.extend({
  lane: textField,
  capabilities: namesField,
  skills: namesField,
  agents: namesField,
  subagents: namesField,
  tools: namesField,
  other_statements: z
    .array(statedText.extend({ about: z.string(), field: z.string() }))
    .describe("What records also say of a field, each under its own field name."),
  has_run: z.boolean(),
  evidence: evidenceCells,
  chain: z.array(chainLink),
  routing: z.array(routingDecision),
});
export type SliceProjection = Cited<z.infer<typeof sliceProjection>>;

/** All that is known of one slice, in an order that does not depend on how it was ingested. */
export interface SliceEvidence extends Surroundings {
  id: string;
  /** Earliest first, undated last. Action audit records are here; AHGE actions are not. */
  records: StoredRecord[];
  statements: (Statement & { record: StoredRecord })[];
  /** Actions of all three kinds. */
  actions: ActionGroup[];
  /** Linked runs and their descendants. */
  runs: LinkedRun[];
}

export interface LinkedRun {
  run: RunSummary;
  /** The agent that `observatory.yaml` names for it, else the name that its log gives. */
  agent?: string;
  /** The first of those alone. */
  namedAgent?: string;
  /** Whether it is here only because an ancestor was linked. */
  followsParent: boolean;
  /** The statement that links it, or its ancestor. */
  source: Cite;
}

/** What slice rules see. */
export interface Slice extends SliceEvidence {
  projection: SliceProjection;
}
