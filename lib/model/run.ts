import { z } from "zod";
import type { ActionFacts, ActionField } from "./action";
import { field, numberField, textField } from "./field-schemas";
import type { Json } from "./json";
import { type Cite, type Cited, sourceRef, sources } from "./source";

const countedName = z.object({ name: z.string(), count: z.int(), sources });

/** A run's figures leave out its child runs and what it replays from a parent. */
export const runSummary = z.object({
  id: z.string(),
  harness: z.string(),
  parent: z.string().nullable(),
  forked_from: z.string().nullable(),
  agent: textField,
  started: textField,
  ended: textField,
  models: field(z.array(z.string())),
  skills: field(z.array(countedName)),
  tool_calls: numberField,
  calls_without_result: numberField,
  errored_results: numberField,
  denied_calls: numberField,
  subagents: numberField,
  usage_records: numberField,
  input_tokens: numberField,
  output_tokens: numberField,
  cache_read_tokens: numberField,
  cache_write_tokens: numberField,
  input_includes_cache: field(z.boolean()),
  cost: numberField.describe("In US dollars."),
  priced_records: numberField.describe("How many usage records the cost is the sum of."),
  priced_by_spans: z.boolean().describe("If so, one priced record can stand for many responses."),
  spans: numberField,
  log_records: numberField,
  orphan_spans: numberField,
  orphans: z
    .array(z.object({ span: z.string(), name: z.string(), parent: z.string(), source: sourceRef }))
    .describe("The first hundred spans whose parent was never read."),
  source: sourceRef,
});
export type RunSummary = Cited<z.infer<typeof runSummary>>;

/** A stored log line, as far as merging needs it. */
export interface LogLine {
  row: number;
  file: string;
  line: number;
  /** Orders the records of one line. */
  shift: number;
  time?: number;
  facts: Json;
}

/** What is particular to one harness call. Its parts can come from several lines and files. */
export interface CallDetail {
  id?: string;
  durationMs?: number;
  /** The run that the call started. */
  child?: string;
  cites: Partial<Record<ActionField | "call" | "duration", Cite>>;
}

export interface MergedCall {
  /** The line that stands for the call, and which of that line's calls it is. */
  row: number;
  part: number;
  time?: number;
  facts: ActionFacts;
  detail: CallDetail;
}

export interface MergedRun {
  summary: RunSummary;
  /** Each is made when it is asked for, so that a long run need not hold them all. */
  calls: Iterable<MergedCall>;
  /** Its lines, and the files that hold them. */
  rows: number[];
  files: string[];
  /** The slices that its own log names. */
  claims: { slice: string; source: Cite }[];
}
