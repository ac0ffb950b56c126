import type { Issue, OtherVersions } from "./record";
import type { Cite } from "./source";
import type { ActionKind } from "./vocabulary";

/** What a record says of one tool call. An absent property was not recorded. */
export interface ActionValues {
  tool?: string;
  /** The word as recorded. */
  decision?: string;
  /** The decision as a policy verdict. Absent for a word outside the vocabulary. */
  verdict?: string;
  status?: string;
  /** Who decided: `harness`, `human`, or a log's own word. */
  authority?: string;
  approver?: string;
  agent?: string;
  skill?: string;
  risk?: string;
  sideEffect?: string;
  mode?: string;
  committed?: boolean;
  retries?: number;
  budgetProfile?: string;
  stopReason?: string;
  exceededBudget?: string;
  /** What the call does, in the record's own word: `read`, `deploy`. */
  actionType?: string;
  autonomy?: string;
  /** The fields that its kind requires and it leaves blank. */
  lacks?: string[];
}

export type ActionField = keyof ActionValues | "time";

/**
 * All that actions of one shape have in common. Rules run once per shape, not once per action,
 * so nothing that differs from call to call (an id, a time, a size) belongs here.
 */
export interface ActionFacts extends ActionValues {
  kind: ActionKind;
  /** False for an attempt: denied, awaiting approval, or with no result. */
  ran: boolean;
  issues: Issue[];
  /** The types of any issues with an id, a time or a size. Each record keeps those itself. */
  ownIssues?: Issue["type"][];
  /** Where each value stands in its record, or would stand. */
  pointers: Partial<Record<ActionField, string>>;
  /** Why a value is absent, such as "Codex rollouts do not record approvals". */
  absent: Partial<Record<ActionField, { state: "unknown" | "unavailable"; reason: string }>>;
}

/** Actions that no rule can tell apart, with the earliest standing for them all. */
export interface ActionGroup extends ActionFacts {
  count: number;
  /** The id of the earliest, where it has one. */
  id?: string;
  firstTime?: number;
  lastTime?: number;
  /** The run, for harness calls. */
  run?: string;
  /** Other current records with the earliest's identity and different content. */
  rivals: OtherVersions;
  /** Versions of the earliest that it superseded. */
  predecessors: OtherVersions;
  /** The field in the earliest action, or with no argument the action itself. */
  cite(field?: ActionField): Cite;
  /** The record of the action at `lastTime`. */
  citeLast(): Cite;
}
