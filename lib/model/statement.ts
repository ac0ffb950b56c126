import type { Cell } from "./cell";

/** What a record says about its slice, in words that no longer depend on its format. */
export type Statement = TextStatement | AmountStatement | NameStatement | MomentStatement;

export interface TextStatement {
  about: "title" | "vehicle" | "pattern" | "outcome" | "human_review" | "next_step" | "lane";
  cell: Cell;
  /** Where the cell implies the value and does not spell it, as an event type does. */
  value?: string;
  /** Where it differs from the record's time. */
  time?: number;
  /** A related remark. It is shown beside the field and never becomes its value. */
  aside?: boolean;
}

export interface AmountStatement {
  about: "tokens" | "cost" | "duration_seconds";
  cell: Cell;
  /** `reported`, `estimated` or `unavailable`, where the record says. */
  provenance?: string;
  /** A currency, `seconds` or `minutes`. Absent where the record gives none. */
  unit?: string;
  /** Where the cell holds the figure inside text, such as `90s`. */
  value?: number;
  /** Which execution was measured. Figures that do not say are never added to others. */
  execution?: string;
}

export interface NameStatement {
  about: "capability" | "skill" | "agent" | "subagent" | "tool";
  cell: Cell;
  basis: "declared" | "observed";
  role?: string;
  /** For a skill or tool: the agent that used it, where the record leaves no doubt. */
  agent?: string;
  /** Who used it, where that may as well be the harness or a person. */
  actor?: string;
  /** The record says that it ran, where a list of those used may also hold attempts. */
  isExecuted?: boolean;
}

/** An entry of the timeline that is not an action. */
export interface MomentStatement {
  about: "moment";
  cell: Cell;
  type: "event" | "iteration" | "handoff";
  label: string;
  time?: number;
  agent?: string;
  summary?: string;
}
