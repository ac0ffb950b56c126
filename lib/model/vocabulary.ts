export const VEHICLES = [
  "manual_prompt",
  "single_agent",
  "orchestrated_workflow",
  "loop",
  "human_led_workflow",
] as const;

export const LOOP_PATTERNS = ["loop_until_done", "scheduled_stateful_loop"] as const;

export const PATTERNS = [
  "manual_prompt",
  "single_agent",
  "classify_and_act",
  "fan_out_and_synthesize",
  "adversarial_verification",
  "generate_and_filter",
  "tournament_compare",
  ...LOOP_PATTERNS,
  "human_led_workflow",
] as const;

export const POLICY_VERDICTS = [
  "allow",
  "deny",
  "require_approval",
  "transform",
  "log_only",
] as const;

/** `ask_user` is a question asked before any verdict, so it maps to none and keeps its name. */
export const VERDICTS = [...POLICY_VERDICTS, "ask_user"] as const;

export const ACTION_KINDS = ["ahge_action", "action_audit", "harness_call"] as const;
export type ActionKind = (typeof ACTION_KINDS)[number];

export const FAILURES = ["broken", "cannot_tell"] as const;
export const RESULTS = [...FAILURES, "holds"] as const;
export type Result = (typeof RESULTS)[number];

export const EVIDENCE_KINDS = [
  "selection",
  "orchestration",
  "contract",
  "actions",
  "audit",
  "gate",
  "checker",
  "loop_state",
  "human_review",
] as const;
export type EvidenceKind = (typeof EVIDENCE_KINDS)[number];

export const EVIDENCE_STATES = ["present", "missing", "not_required", "cannot_tell"] as const;
export type EvidenceState = (typeof EVIDENCE_STATES)[number];

export const REFERENCE_STATUSES = [
  "record",
  "file",
  "missing",
  "ambiguous",
  "not_found",
  "external",
  "text",
] as const;
export type ReferenceStatus = (typeof REFERENCE_STATUSES)[number];

export const USAGE_DIMENSIONS = [
  "vehicle",
  "pattern",
  "capability",
  "skill",
  "agent",
  "tool",
  "verdict",
] as const;
export type UsageDimension = (typeof USAGE_DIMENSIONS)[number];

/** What a source writes in place of a value that it does not have. */
export const ABSENCE_WORDS = ["unknown", "unavailable"] as const;

/** What a source writes, in any case, where there is nothing to name. */
export const NONE_WORDS = [
  "none",
  "n/a",
  ...["needed", "required", "applicable"].flatMap((word) => [`not_${word}`, `not ${word}`]),
];

/** Stands in the database for every value that is not kept. */
export const WITHHELD = "[withheld]";

/** The fields of a slice that the `missing` filter can name, beside the kinds of evidence. */
export const OPTIONAL_FIELDS = [
  "vehicle",
  "pattern",
  "outcome",
  "next_step",
  "tokens",
  "cost",
  "duration_seconds",
] as const;
