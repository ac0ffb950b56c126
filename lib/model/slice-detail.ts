import { z } from "zod";
import { textField } from "./field-schemas";
import { evidenceCells, sliceFields, sliceProjection } from "./slice";
import { type Cited, sources } from "./source";
import { ACTION_KINDS, REFERENCE_STATUSES } from "./vocabulary";

export const actionCounts = z.partialRecord(z.enum(ACTION_KINDS), z.int());
export type ActionCounts = z.infer<typeof actionCounts>;

/** What a list shows of a slice. */
export const sliceSummary = sliceFields.extend({
  first_time: textField.describe("A UTC time, or a date where its source gives no more."),
  last_time: textField,
  actions: actionCounts,
  findings: z.object({ broken: z.int(), cannot_tell: z.int() }),
  evidence: evidenceCells,
});
export type SliceSummary = Cited<z.infer<typeof sliceSummary>>;

/** All that is derived for a slice. */
export const sliceDetail = sliceProjection.extend(sliceSummary.shape).extend({
  references: z.array(
    z.object({
      ref: z.string(),
      status: z.enum(REFERENCE_STATUSES),
      field: z.string(),
      count: z.int().describe("Above 1 where a long list of action ids is given as one."),
      sources: sources.describe("Where the reference is written."),
      target: z.object({ sources }).describe("The first of the records that it names."),
    }),
  ),
  references_total: z.int(),
});

/** The part that is stored beside the summary. */
export type SliceDetail = Omit<Cited<z.infer<typeof sliceDetail>>, keyof SliceSummary>;

/** An entry of a timeline that is not an action. */
export interface Moment {
  type: "event" | "iteration" | "handoff";
  label: string;
  summary?: string;
  pointer: string;
  /** Where it gives a time that cannot be read. */
  unreadTime?: string;
}
