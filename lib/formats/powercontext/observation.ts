import { z } from "zod";
import { Cell } from "@/lib/model/cell";
import type { Document } from "@/lib/model/document";
import type { Draft } from "@/lib/model/draft";
import { LANGUAGES, type ObservationFacts, REVIEW_KEY, SKILL_MODES } from "@/lib/model/evaluation";
import { valueAt } from "@/lib/model/json";
import { draftOf, within } from "../core/draft";
import { calledName, content, loose, name } from "../core/fields";
import type { RawObject, RecordKind } from "../core/kind";
import { contentChecks } from "./checks";
import { review, reviewFacts } from "./review";
import { reviewKeyOf } from "./review-key";
import type { Setting } from "./setting";

const calls = z.array(loose({ function: loose({ name: calledName, arguments: content }) }));
const turns = z.array(loose({ content, calls }));

const schema = z.looseObject({
  host: name,
  case: name,
  language: z.enum(LANGUAGES),
  skill_mode: z.enum(SKILL_MODES),
  ...loose({
    prompt: content,
    expected: z.array(name),
    scope_resolution: calls,
    calls,
    search_reformulation: calls,
    followup_calls: calls,
    handoff_steps: turns,
    skill_read_attempts: turns,
    skill_workflow: loose({ expected: name, read_before_operation: content, passed: z.boolean() }),
    first_response: content,
    final_response: content,
    controlled_results: content,
    error: content,
    handoff_failure: content,
    routing_passed: z.boolean(),
    arguments_passed: z.boolean(),
    review_key: name,
    reporting_review: review,
    reporting_passed: z.boolean(),
    acceptance_passed: z.boolean(),
  }).shape,
});

export const evaluationObservation = {
  kind: "evaluation_observation",
  schema,
  distinguishing: [],
} satisfies RecordKind;

export type ObservationDraft = Draft & {
  identity: { name: string };
  facts: ObservationFacts;
};

/**
 * The key that an observation states stands in for an id, so an edit or an applied review
 * supersedes it. Its anchor is the recomputed key, by which reviews and reports find it.
 */
export function observationDraft(
  document: Document,
  pointer: string,
  setting: Setting,
): ObservationDraft {
  const raw = valueAt(document.value, pointer) as RawObject;
  const root = new Cell(raw);
  const around = pointer === "" ? undefined : within(document.value as RawObject);
  const key = reviewKeyOf(raw, (inner) => document.writtenAs(pointer + inner));
  const stated = root.at("review_key").shown;
  const failure = failureOf(root);
  const facts: ObservationFacts = {
    key,
    review: reviewFacts(raw.reporting_review),
    ...(failure && { failure }),
    checks: contentChecks(root, setting),
  };

  return {
    ...draftOf(evaluationObservation, document, pointer, around),
    identity: { by: "slice", name: REVIEW_KEY.test(stated) ? stated : key },
    anchor: key,
    facts,
  };
}

/** An exception is written as its class name, a colon and the detail. */
function failureOf(observation: Cell): ObservationFacts["failure"] {
  const error = observation.at("error");
  if (error.filled) return { field: "error", isException: /^[A-Z]\w*:/.test(error.shown) };
  if (!observation.at("handoff_failure").filled) return undefined;
  return { field: "handoff_failure", isException: false };
}
