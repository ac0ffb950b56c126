import { z } from "zod";
import { loose, orAbsent, prose, time, word } from "@/lib/formats/core/fields";
import type { RecordKind } from "@/lib/formats/core/kind";
import type { Cell } from "@/lib/model/cell";
import { isOneOf } from "@/lib/model/collections";
import { ALL_RISK_CLASSES, RISK_LEVELS } from "@/lib/model/governance-vocabulary";
import type { Statement } from "@/lib/model/statement";
import { has, hasAny, text } from "./shapes";
import { observes } from "./statements";

function toolRunIn(event: Cell): Statement[] {
  const isDenied = isOneOf(event.at("decision").text, ["deny", "denied"]);
  if (event.at("event_type").text !== "tool_executed" || isDenied) return [];
  const actor = event.at("actor").text;
  return observes("tool", event.at("tool_name")).map((use) => ({
    ...use,
    actor,
    isExecuted: true,
  }));
}

export const traceEvent = {
  kind: "trace_event",
  wrapper: "trace_event",
  distinguishing: ["event_id"],
  accepts: (value) =>
    has(value, "event_type") &&
    hasAny(value, "reason", "work_slice_id") &&
    !hasAny(value, "source_type", "source_refs", "payload_metadata"),
  id: "event_id",
  slice: ["work_slice_id"],
  time: ["timestamp"],
  references: ["evidence_ref"],
  schema: loose({
    event_id: text,
    timestamp: orAbsent(time),
    work_slice_id: text,
    event_type: word,
    actor: text,
    reason: prose,
    tool_name: text,
    risk_class: orAbsent(z.enum([...RISK_LEVELS, ...ALL_RISK_CLASSES])),
    decision: word,
    evidence_ref: text,
  }),
  statements: (event) => [
    {
      about: "moment",
      type: "event",
      cell: event,
      label: [event.at("event_type").text ?? "event", ...event.at("tool_name").texts].join(" "),
      time: event.at("timestamp").time,
      summary: event.at("reason").text,
    },
    ...toolRunIn(event),
  ],
} satisfies RecordKind;
