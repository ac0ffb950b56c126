import type { LogSourceId } from "./log-sources";

/** A value, and the pointer to where its line states it. */
export type Stated<T> = [value: T, pointer: string];

/** `launched`: it goes on in the background. `unstated`: a result that does not say how it went. */
export type CallOutcome = "success" | "error" | "denied" | "launched" | "unstated";

/** What one line says of a tool call. A call's request, decision and result can be three lines. */
export type CallFact = {
  at: string;
  id?: string;
  /** Stands in for a missing id, so that a copy of the call is still known as one. */
  key?: string;
  /** Set where the line only adds to a call that another line makes. */
  follows?: true;
  tool?: Stated<string>;
  skill?: Stated<string>;
  agent?: Stated<string>;
  outcome?: Stated<CallOutcome>;
  /** How a call that was launched in the background ended. */
  ending?: Stated<CallOutcome>;
  /** Set on a denial in the words that are also used for a call that was stopped. */
  mayHaveRun?: true;
  decision?: Stated<string>;
  authority?: Stated<string>;
  durationMs?: Stated<number>;
  /** Set where the call asks for a subagent. */
  spawns?: true;
  child?: string;
  childAgent?: Stated<string>;
};

export const TOKEN_COUNTS = ["input", "output", "cacheRead", "cacheWrite"] as const;
export const AMOUNTS = [...TOKEN_COUNTS, "cost"] as const;
export type Amount = (typeof AMOUNTS)[number];

/** What one line says of one model response. */
export type UsageFact = { [Each in Amount]?: Stated<number> } & {
  /** Shared by the lines of one response in one log. */
  id?: string;
  /** Shared by a transcript and telemetry of the same request. */
  request?: string;
  /** Set on a second report that counts only where its turn has no other. */
  standby?: true;
};

export type SpanFact = {
  id: string;
  parent?: string;
  /** What it is, in words that hold no content. */
  label: string;
  service?: string;
  isAgent?: true;
  /** Whether it follows a convention for agents or models at all. */
  isGenAi?: true;
  end?: Stated<number>;
};

/** What a log line states, in words that no longer depend on its format. */
export type LogFacts = {
  log: LogSourceId;
  /** The conversation. A span can leave it to its ancestors or its trace. */
  session?: string;
  /** The child run inside that conversation which the line belongs to. */
  child?: string;
  parent?: string;
  forkedFrom?: string;
  trace?: string;
  /** What a fork's copy of the line shares with the original. */
  origin?: string;
  turn?: string;
  /** Tells apart events that are otherwise the same. */
  repeat?: number;
  /** The pointer to the line's time, where it is not `/timestamp`. */
  timeAt?: string;
  timeProblem?: string;
  /** Pointers to the counts that it gives and that cannot be read. */
  unread?: Partial<Record<Amount, string>>;
  agent?: Stated<string>;
  model?: Stated<string>;
  usage?: UsageFact;
  calls?: CallFact[];
  /** A skill that was activated by something other than a call. */
  skill?: { id?: string; name: Stated<string> };
  /** A subagent that is known from an event alone. */
  subagent?: { id?: string; at: string };
  span?: SpanFact;
  /** The slice that it names. With no pointer, it is its resource that names it. */
  slice?: { name: string; at?: string };
  /** Set on an OTLP resource, which is stored only to be cited. */
  isResource?: true;
};

/** Ids this long are random enough to mean one thing everywhere, unlike `call_1`. */
export function isGlobalId(id: string): boolean {
  return id.length >= 20;
}
