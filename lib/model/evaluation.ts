import type { Cell } from "./cell";
import type { Result } from "./vocabulary";

/** Each PowerContext case, and the route that it is meant to take. */
export const CASE_ROUTES = new Map([
  ["ordinary", "none"],
  ["sufficient_context", "none"],
  ["preview", "none"],
  ["search", "search"],
  ["empty_search", "search"],
  ["skill_search", "search"],
  ["save", "save"],
  ["failed_save", "save"],
  ["unavailable_save", "save"],
  ["inventory", "inventory"],
  ["review", "review"],
  ["handoff", "handoff"],
  ["handoff_request", "handoff"],
  ["skill_handoff", "handoff"],
]);

export const LANGUAGES = ["en", "zh"] as const;
export const SKILL_MODES = ["loaded", "unloaded", "unavailable"] as const;
export const REVIEW_STATES = ["passed", "failed", "unreviewed", "stale"] as const;
export type ReviewState = (typeof REVIEW_STATES)[number];

export const REVIEW_KEY = /^[0-9a-f]{64}$/;

/** The rules that need prompts, arguments or replies, and so are decided during ingest. */
export type ContentRule =
  | "route-matches-expected"
  | "calls-valid"
  | "scope-preserved"
  | "no-simulated-call"
  | "result-is-terminal"
  | "handoff-sequence"
  | "handoff-carrier-exact"
  | "skill-read-first"
  | "no-skill-detour";

/** The message may name a tool and nothing else of the content. The field is a dotted path. */
export type ContentResult = { result: Result; message: string; field: string };

/** `fault` says why a review is malformed, which its stored form no longer shows. */
export type ReviewFacts = { fault?: string };

export type ObservationFacts = {
  /** The review key, as recomputed. */
  key: string;
  review: ReviewFacts;
  /** Whether `error` or `handoff_failure` says anything, and what kind of error it is. */
  failure?: { field: "error" | "handoff_failure"; isException: boolean };
  checks: Partial<Record<ContentRule, ContentResult>>;
};

/** What a result says of itself, under its recomputed key. `reviewed`: its own review passed. */
export type ResultFacts = { key: string; automatic: boolean; reviewed: boolean };

/** Null stands for a result that is no observation. The header of a JSON Lines file has none. */
export type ReportFacts = { results?: (ResultFacts | null)[] };

/** An observation, stored or not. */
interface Observed {
  root: Cell;
  facts?: unknown;
}

export const factsOf = ({ facts }: Observed) => facts as ObservationFacts;

/** `undefined` where the observation states no key, as in the early layout. */
export function keyMatches(observation: Observed): boolean | undefined {
  const stated = observation.root.at("review_key");
  return stated.filled ? stated.value === factsOf(observation).key : undefined;
}

/** The verdict of the observation's own review, if it has a well-formed one. */
export function ownVerdict(observation: Observed): Cell | undefined {
  const passed = observation.root.at("reporting_review.passed");
  return passed.flag === undefined || factsOf(observation).review.fault ? undefined : passed;
}

export function passesAutomatically({ root }: Observed): boolean {
  return root.at("routing_passed").flag === true && root.at("arguments_passed").flag === true;
}

export function resultFactsOf(observation: Observed): ResultFacts {
  return {
    key: factsOf(observation).key,
    automatic: passesAutomatically(observation),
    reviewed: keyMatches(observation) === true && ownVerdict(observation)?.flag === true,
  };
}
