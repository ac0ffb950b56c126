import { z } from "zod";
import { loose, orAbsent, prose, time, word } from "@/lib/formats/core/fields";
import type { RecordKind } from "@/lib/formats/core/kind";
import type { Cell } from "@/lib/model/cell";
import type { Statement } from "@/lib/model/statement";
import {
  count,
  each,
  flag,
  has,
  isWord,
  measure,
  measurement,
  participants,
  pattern,
  presenceOnly,
  score,
  text,
  texts,
  vehicle,
} from "./shapes";
import { measures, observesParticipants, remarks, says } from "./statements";

const answer = orAbsent(flag);

function statementsOf(work: Cell): Statement[] {
  const execution = work.at("work_record_id").text;
  return [
    ...says("vehicle", work.at("execution.vehicle")),
    ...says("pattern", work.at("execution.pattern")),
    ...says("outcome", work.at("outcome.status")),
    ...remarks("outcome", work.at("outcome.loop_outcome")),
    ...observesParticipants(work.at("execution")),
    measures("tokens", work.at("resources.tokens"), execution),
    measures("cost", work.at("resources.cost"), execution),
    measures("duration_seconds", work.at("timing.duration_seconds"), execution),
  ];
}

export const workRecord = {
  kind: "work_record",
  distinguishing: ["record_kind", "work_record_id"],
  accepts: (value) =>
    has(value, "work_record_id") || isWord(value.record_kind, "derived_work_observation"),
  id: "work_record_id",
  slice: ["work_slice_id", "task.task_id"],
  time: ["timing.completed_at", "timing.started_at"],
  references: [
    "derived_from.*",
    "source_refs[]",
    "observations.refs[]",
    "resources.resource_record_ref",
    "human_collaboration.source_ref",
    "outcome.closure_ref",
  ],
  schema: loose({
    schema_version: text,
    record_kind: word,
    work_record_id: text,
    work_slice_id: text,
    derived_from: z.record(text, text.nullable()),
    task: loose(
      each(["task_id", "task_type", "task_family", "output_type", "comparison_group"], text),
    ),
    execution: loose({
      ...participants,
      vehicle: orAbsent(vehicle),
      pattern: orAbsent(pattern),
      iterations: orAbsent(count),
      maximum_iterations: orAbsent(count),
    }),
    timing: loose({
      started_at: orAbsent(time),
      completed_at: orAbsent(time),
      duration_seconds: measurement,
    }),
    resources: loose({ resource_record_ref: text, tokens: measurement, cost: measurement }),
    observations: loose({ refs: texts, objective_gate: presenceOnly, objective_gate_result: word }),
    human_collaboration: loose({
      intervention_count: orAbsent(count),
      intervention_types: texts,
      human_time_minutes: measurement,
      provenance: word,
      source_ref: text,
    }),
    outcome: loose({
      status: word,
      loop_outcome: word,
      accepted: answer,
      rework_required: answer,
      closure_ref: text,
    }),
    work: loose({ work_units: measure, quality_score: score, value_score: score }),
    comparison: loose({ eligible: answer, reason: prose }),
    authority: loose({
      mode: word,
      source_records_remain_authoritative: answer,
      does_not_score_people: answer,
    }),
    privacy: loose({
      metadata_only: answer,
      stores_prompts: answer,
      stores_personal_data: answer,
      stores_restricted_content: answer,
    }),
    source_refs: texts,
  }),
  statements: statementsOf,
} satisfies RecordKind;
