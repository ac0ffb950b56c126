import { content, loose, orAbsent, prose, time, word } from "@/lib/formats/core/fields";
import type { RecordKind } from "@/lib/formats/core/kind";
import type { Cell } from "@/lib/model/cell";
import type { MomentStatement, Statement } from "@/lib/model/statement";
import {
  amount,
  count,
  flag,
  hasAny,
  listOf,
  participants,
  pattern,
  presenceOnly,
  text,
  texts,
  vehicle,
} from "./shapes";
import { measures, observesParticipants, says, soleAgent } from "./statements";

function iterationsOf(run: Cell): MomentStatement[] {
  const agent = soleAgent(run.at("execution_trace"));
  return run.at("iterations").items.map((iteration, index) => {
    const number = iteration.at("number").number ?? index + 1;
    return {
      about: "moment",
      type: "iteration",
      cell: iteration,
      label: [`iteration ${number}`, ...iteration.at("result").texts].join(": "),
      agent,
      summary: iteration.at("change_summary").text,
    };
  });
}

function statementsOf(run: Cell): Statement[] {
  const execution = run.at("record_id").text;
  const reviewedAt = run.at("human_review.reviewed_at").time;
  const duration = measures("duration_seconds", run.at("budget.actual_time_minutes"), execution);
  return [
    ...says("vehicle", run.at("vehicle")),
    ...says("pattern", run.at("pattern")),
    ...says("outcome", run.at("final_outcome")),
    ...says("human_review", run.at("human_review.status"), { time: reviewedAt }),
    ...observesParticipants(run.at("execution_trace")),
    measures("tokens", run.at("budget.actual_tokens"), execution),
    { ...duration, unit: "minutes" },
    ...iterationsOf(run),
  ];
}

export const loopRun = {
  kind: "loop_run",
  distinguishing: ["stop_condition", "iterations"],
  accepts: (value) => hasAny(value, "record_id", "work_slice_id"),
  id: "record_id",
  slice: ["work_slice_id"],
  time: ["recorded_at"],
  references: ["compatibility_ref", "evidence_refs[]", "human_review.review_ref"],
  recordReferences: ["selection_ref", "loop_state_ref"],
  schema: loose({
    record_id: text,
    recorded_at: orAbsent(time),
    work_slice_id: text,
    selection_ref: text,
    compatibility_ref: text,
    loop_state_ref: text,
    pattern: orAbsent(pattern),
    vehicle: orAbsent(vehicle),
    stop_condition: prose,
    objective_gate: presenceOnly,
    max_iterations: orAbsent(count),
    current_iterations: orAbsent(count),
    budget: loose({
      time_minutes: orAbsent(amount),
      token_budget: orAbsent(amount),
      actual_time_minutes: orAbsent(amount),
      actual_tokens: orAbsent(amount),
    }),
    execution_trace: loose(participants),
    iterations: orAbsent(
      listOf({
        number: count,
        hypothesis: prose,
        change_summary: prose,
        changed_files: texts,
        command_or_test_run: content,
        evidence: presenceOnly,
        result: word,
        next_decision: word,
      }),
    ),
    post_loop_validation: content,
    final_outcome: word,
    outcome_rationale: prose,
    human_review: loose({
      required_before_merge: orAbsent(flag),
      status: word,
      reviewed_at: orAbsent(time),
      review_ref: text,
      merge_commit: text,
    }),
    evidence_refs: texts,
    comparable_case_count: orAbsent(count),
    show_success_percentage: orAbsent(flag),
  }),
  statements: statementsOf,
} satisfies RecordKind;
