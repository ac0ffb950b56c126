import { range } from "../../support/actions";
import { COMPLETE_SLICE } from "../../support/complete-slice";
import { adding, removing } from "./edits";

const observation = adding("observation");
const work = adding("work_record");
const snapshot = adding("visual_state");
const unbacked = { "visual_state.human_review.source_refs": [], review: undefined };

export const REPORTING_CASES = {
  "schema-valid": {
    broken: [
      [removing("selection.task"), /task is absent/],
      [{ "selection.task": "" }, /task is empty/],
      [{ "read.retries_used": "many" }, /retries_used is many/],
      [{ "maker.mood": "fine" }, /mood is not a field/],
    ],
  },
  "known-vocabulary": {
    broken: [
      [{ "audit.vehicle": "bicycle" }, /vehicle is bicycle/],
      [{ "read.risk_class": "mild" }, /risk_class is mild/],
    ],
  },
  "duplicate-id": {
    broken: [
      [{ twin: { ...COMPLETE_SLICE.audit, decision: "deny" } }, /exec-1 exists with 2/],
      [{ twin: { ...COMPLETE_SLICE.read, result_chars: 1 } }, /act-1 exists with 2/],
    ],
  },
  "reference-resolves": {
    broken: [[removing("read", "send"), /governance_record_refs names act-1 and act-2/]],
    cannot_tell: [
      [{ "audit.evidence_refs": ["logs/a.txt", "logs/b.txt"] }, /logs\/a.txt and logs\/b.txt/],
    ],
  },
  "sources-agree": {
    broken: [[{ "routing.selected_vehicle": "loop" }, /vehicle as .*loop/]],
  },
  "skill-claims-no-authority": {
    given: adding("skill_execution"),
    broken: [[{ "skill_execution.governance_authority": true }, /governance_authority is true/]],
  },
  "skill-record-has-source": {
    given: adding("skill_execution"),
    broken: [[{ "skill_execution.skill.source_ref": " " }, /source_ref is empty/]],
  },
  "capability-has-no-authority": {
    given: { "review.payload_metadata": { governance_authority: false } },
    broken: [
      [{ "review.payload_metadata.governance_authority": true }, /governance_authority is true/],
      [{ "actionAudit.approval_by": "reconciling" }, /approval_by is reconciling/],
      [{ "actionAudit.approval_by": ["finance", "reconciling"] }, /approval_by.1 is reconciling/],
    ],
  },
  "lossy-needs-pointer": {
    given: adding("observation", "skill_observation"),
    broken: [
      [{ "skill_observation.recovery.pointer": null }, /pointer is absent/],
      [{ "observation.recovery.required": false }, /recovery.required is false/],
      [{ "observation.hygiene.lossiness": "lossy_without_recovery" }, /lossy_without_recovery/],
    ],
  },
  "pointer-is-governed": {
    given: observation,
    broken: [
      [removing("observation.recovery.retention"), /retention is absent/],
      [{ "observation.recovery.pointer": "https://logs.example.com/1?token=abc123" }, /credential/],
    ],
  },
  "observation-is-source-backed": {
    given: observation,
    broken: [
      [removing("observation.evidence_items.0.ref"), /evidence_items.0.ref is absent/],
      [{ "observation.hygiene.omitted_detail_classes": [] }, /omitted_detail_classes is empty/],
    ],
    cannot_tell: [[{ "observation.source.refs": ["logs/gone.txt"] }, /logs\/gone.txt/]],
  },
  "metric-has-provenance": {
    given: observation,
    broken: [
      [removing("observation.metrics.rows.provenance"), /provenance is absent/],
      [
        { "observation.metrics.rows": { value: 0, provenance: "unavailable" } },
        /expected reported/,
      ],
      [{ "observation.metrics.rows.value": null }, /expected unavailable/],
    ],
  },
  "five-in-one-group": {
    given: work,
    broken: [
      [{ "work_record.comparison.eligible": true }, /comparison_group is unavailable/],
      [
        {
          ...adding("comparison_review"),
          "comparison_review.records_reviewed.0.task_type": "taxes",
        },
        /has 4 records/,
      ],
    ],
    cannot_tell: [
      [
        {
          ...adding("comparison_review"),
          ...Object.fromEntries(
            range(0, 4).map((at) => [
              `comparison_review.records_reviewed.${at}.task_type`,
              "unknown",
            ]),
          ),
        },
        /task type of its group is not known/,
      ],
      [
        { "work_record.comparison.eligible": true, "work_record.task.comparison_group": "nightly" },
        /nightly was reviewed/,
      ],
    ],
  },
  "success-rate-needs-criteria": {
    given: { ...adding("loop_run"), "loop_run.show_success_percentage": true },
    holds: { "loop_run.comparable_case_count": 5 },
    broken: [[{ "loop_run.comparable_case_count": 4 }, /comparable_case_count is 4/]],
    cannot_tell: [[{}, /comparable_case_count is absent/]],
  },
  "comparison-needs-activation": {
    given: work,
    broken: [
      [
        { "work_record.work.value_score": 7 },
        /value_score is given, and comparison.eligible is false/,
      ],
    ],
    cannot_tell: [
      [{ "work_record.work.value_score": 7, "work_record.comparison.eligible": true }, /decision/],
    ],
  },
  "closure-is-not-acceptance": {
    given: work,
    broken: [
      [removing("work_record.human_collaboration"), /accepted is true, but/],
      [
        { "work_record.outcome.closure_ref": "https://reviews.example.com/9" },
        /only source is the closure/,
      ],
    ],
  },
  "no-people-scoring": {
    given: work,
    broken: [[{ "work_record.authority.does_not_score_people": false }, /is false/]],
    cannot_tell: [[{ "work_record.authority": { mode: "read_only" } }, /is absent/]],
  },
  "unsourced-event-unverified": {
    broken: [[{ "review.source_refs": [] }, /evt-review is unverified/]],
    cannot_tell: [[{ "review.source_refs.0.ref": "reviews/gone.md" }, /could be followed/]],
  },
  "event-is-not-evidence": {
    broken: [[{ "audit.evidence_refs": ["evt-review"] }, /only visual events .*evt-review/]],
  },
  "explicit-beats-inferred": {
    given: snapshot,
    broken: [
      [{ "visual_state.source_refs": [] }, /closed, but source_refs is empty/],
      [
        { "visual_state.source_refs": ["evt-review"], "review.source_type": "runtime" },
        /runtime activity/,
      ],
    ],
    cannot_tell: [[{ "visual_state.lane_confidence": "inferred" }, /inferred/]],
  },
  "open-block-prevents-closed": {
    given: snapshot,
    broken: [
      [{ "visual_state.human_review.status": "pending" }, /status is pending/],
      [{ "visual_state.readiness_outcome": "stop" }, /readiness_outcome is stop/],
    ],
  },
  "conflict-is-shown": {
    given: { ...snapshot, "visual_state.lane_confidence": "conflicted" },
    holds: { "visual_state.alerts": [{ source_refs: ["exec-1", "evt-review"] }] },
    broken: [
      [{}, /alerts is absent/],
      [{ "visual_state.alerts": [{ source_refs: ["exec-1"] }] }, /both sides/],
    ],
  },
  "review-required-needs-source": {
    given: { ...snapshot, ...unbacked },
    broken: [[removing("selection", "maker", "checker"), /required is true, but/]],
  },
  "review-status-needs-source": {
    given: snapshot,
    holds: { "visual_state.human_review.source_refs": [] },
    broken: [[unbacked, /status is completed, but/]],
  },
};
