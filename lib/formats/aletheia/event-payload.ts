import { z } from "zod";
import { content, loose } from "@/lib/formats/core/fields";
import {
  ALL_RISK_CLASSES,
  PERMISSION_DECISIONS,
  PROVENANCES,
  RISK_LEVELS,
  SELECTION_VERDICTS,
} from "@/lib/model/governance-vocabulary";
import { ABSENCE_WORDS, PATTERNS, VEHICLES, VERDICTS } from "@/lib/model/vocabulary";
import {
  depth,
  each,
  EVIDENCE_STATUSES,
  flag,
  LANES,
  measurement,
  onlyWords,
  READINESS_OUTCOMES,
  REVIEW_STATUSES,
  sensitivity,
  SEVERITIES,
  text,
} from "./shapes";

const knownWord = onlyWords([
  ...ABSENCE_WORDS,
  ...VEHICLES,
  ...PATTERNS,
  ...VERDICTS,
  ...PERMISSION_DECISIONS,
  ...SELECTION_VERDICTS,
  ...RISK_LEVELS,
  ...ALL_RISK_CLASSES,
  ...PROVENANCES,
  ...LANES,
  ...READINESS_OUTCOMES,
  ...EVIDENCE_STATUSES,
  ...REVIEW_STATUSES,
  ...SEVERITIES,
  ...depth.options,
  ...sensitivity.options,
  "passed",
]);

const WORD_FIELDS = [
  "vehicle",
  "pattern",
  "verdict",
  "policy_verdict",
  "permission_decision",
  "decision",
  "risk_level",
  "risk_class",
  "planning_depth",
  "presentation_lane",
  "final_lane",
  "outcome",
  "readiness_outcome",
  "validation_outcome",
  "status",
  "evidence_status",
  "validation_status",
  "result_status",
  "severity",
  "classification",
  "provenance",
  "token_provenance",
  "cost_provenance",
];

/** A payload may hold anything, so a field keeps its value only if that is a known word. */
export const eventPayload = loose({
  tokens: z.union([measurement, content]),
  cost: z.union([measurement, content]),
  skill_id: text,
  governance_authority: z.union([flag, content]),
  ...each(WORD_FIELDS, knownWord),
});
