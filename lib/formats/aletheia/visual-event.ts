import { z } from "zod";
import { loose, name, oneOrMany, orAbsent, time, word } from "@/lib/formats/core/fields";
import type { RecordKind } from "@/lib/formats/core/kind";
import type { Cell } from "@/lib/model/cell";
import { isOneOf, preferring } from "@/lib/model/collections";
import { PROVENANCES } from "@/lib/model/governance-vocabulary";
import type { Statement } from "@/lib/model/statement";
import { eventPayload } from "./event-payload";
import { hasAny, sensitivity, sentence, text, texts } from "./shapes";
import { measures, observes, says } from "./statements";

const REVIEW_STATUS_OF = new Map([
  ["human_review.requested", "pending"],
  ["human_review.completed", "completed"],
]);

const VERDICT_KEYS = ["decision", "verdict", "outcome", "status"];

function reviewOf(event: Cell): Statement[] {
  const cell = event.at("event_type");
  const value = REVIEW_STATUS_OF.get(cell.text ?? "");
  if (value === undefined) return [];
  const verdicts = VERDICT_KEYS.map((key) => event.at(`payload_metadata.${key}`));
  const refusal = verdicts.find(({ text }) => text === "deny" || text === "rejected");
  if (refusal && value === "completed") return says("human_review", refusal);
  return [{ about: "human_review", cell, value }];
}

/** Where a payload gives the provenance of a bare figure. */
const PROVENANCE_KEYS = {
  tokens: ["token_provenance", "provenance"],
  cost: ["cost_provenance", "provenance"],
};

/** Sessions can share their other sources, such as a pull request. */
function sessionOf(event: Cell): string | undefined {
  const isSession = (source: Cell) => source.at("kind").text === "runtime_session";
  const [source] = preferring(event.at("source_refs").items, isSession);
  return source?.at("ref").text ?? event.at("event_id").text;
}

/** Only the end of a session measures one execution. Any other figure could be a running total. */
function amountsOf(event: Cell): Statement[] {
  const endsSession = event.at("event_type").text === "runtime.session_completed";
  return (["tokens", "cost"] as const).flatMap((about) => {
    const cell = event.at(`payload_metadata.${about}`);
    if (!cell.exists && !endsSession) return [];
    const figure = measures(about, cell, endsSession ? sessionOf(event) : undefined);
    const beside = PROVENANCE_KEYS[about].map((key) => event.at(`payload_metadata.${key}`));
    const marked = beside.find(({ value }) => isOneOf(value, [...PROVENANCES, "unknown"]));
    return { ...figure, provenance: figure.provenance ?? marked?.shown };
  });
}

function statementsOf(event: Cell): Statement[] {
  const type = event.at("event_type").text;
  const payload = event.at("payload_metadata");
  const usesSkill = type === "skill.activated" || type === "skill.completed";
  return [
    {
      about: "moment",
      type: "event",
      cell: event,
      label: type ?? "event",
      time: event.at("timestamp").time,
      summary: event.at("summary").text,
    },
    ...reviewOf(event),
    ...amountsOf(event),
    ...(usesSkill ? observes("skill", payload.at("skill_id")) : []),
    ...says("lane", payload.at("presentation_lane")),
    ...says("lane", payload.at("final_lane")),
  ];
}

export const visualEvent = {
  kind: "visual_event",
  wrapper: "visual_ops_event",
  distinguishing: ["event_id", "source_type"],
  accepts: (value) =>
    hasAny(value, "event_id", "event_type") &&
    hasAny(value, "source_type", "source_refs", "payload_metadata"),
  id: "event_id",
  slice: ["work_slice_id"],
  time: ["timestamp"],
  references: ["source_refs[].ref", "evidence_refs[]"],
  schema: z.looseObject({
    event_id: name,
    work_slice_id: name,
    timestamp: time,
    event_type: word,
    summary: sentence,
    source_type: z.enum([
      "aletheia",
      "project_record",
      "adaptive_skill",
      "runtime",
      "harness",
      "manual",
      "external",
    ]),
    ...loose({
      source_refs: oneOrMany(loose({ kind: word, ref: text })),
      project_id: text,
      actor: text,
      payload_metadata: eventPayload,
      evidence_refs: texts,
      sensitivity: orAbsent(sensitivity),
    }).shape,
  }),
  statements: statementsOf,
} satisfies RecordKind;
