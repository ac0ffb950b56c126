import type { CallFact, CallOutcome, Stated } from "@/lib/model/log-facts";
import { type Cite, cite } from "@/lib/model/source";
import type { Counted, Entry } from "./entry";

export interface Said<T> {
  value: T;
  source: Cite;
}

/** One tool call, from all the lines that mention it. */
export interface Call extends Counted {
  fact: CallFact;
  part: number;
  mentions: { entry: Entry; fact: CallFact }[];
  /** Later calls that have its id again. */
  reuses?: Call[];
  outcome?: Said<CallOutcome>;
  decision?: Said<string>;
  verdict?: string;
  authority?: Said<string>;
}

/** Most telling first. Telemetry calls a command that ran a success, whatever its exit code. */
const OUTCOMES: CallOutcome[] = ["denied", "error", "launched", "success", "unstated"];

const VERDICTS: [RegExp, string][] = [
  [/^(accept|auto_accept|allow|approved)/, "allow"],
  [/^(reject|deny|denied|abort)/, "deny"],
  [/^modify$/, "transform"],
];

/** The first mention of a call that states a thing. */
export function said<T>(call: Call, read: (fact: CallFact) => Stated<T> | undefined) {
  for (const { entry, fact } of call.mentions) {
    const stated = read(fact);
    if (stated) return { value: stated[0], source: cite(entry.row, stated[1]) };
  }
  return undefined;
}

function firstOutcome(call: Call, among: CallOutcome[]): Said<CallOutcome> | undefined {
  let found;
  for (const wanted of among) {
    found ??= said(call, ({ outcome }) => (outcome?.[0] === wanted ? outcome : undefined));
  }
  return found;
}

/** What the first mention with this verdict says of the decision. */
function decided(call: Call, verdict: string, field: "decision" | "authority") {
  return said(call, (fact) =>
    verdictOf(fact.decision?.[0]) === verdict ? fact[field] : undefined,
  );
}

/** Claude Code words the stopping of a running call as the user's refusal of it. */
function wasStopped(call: Call): boolean {
  const readsAsRefused = call.mentions.some(({ fact }) => fact.mayHaveRun);
  if (!readsAsRefused || !decided(call, "allow", "decision")) return false;
  return firstOutcome(call, ["error", "success"]) !== undefined;
}

/** A refusal in telemetry does not undo a success that the harness's own log shows. */
function hasSucceeded({ mentions }: Call): boolean {
  const own = mentions.filter(({ entry }) => entry.source.tier === 0);
  return own.some(({ fact }) => fact.outcome?.[0] === "success");
}

function outcomeOf(call: Call, refusal: Said<string> | undefined, isStopped: boolean) {
  const stated = firstOutcome(call, OUTCOMES);
  if (stated && isStopped) return { ...stated, value: "error" as const };
  const stands = stated?.value === "denied" || (stated?.value === "success" && hasSucceeded(call));
  return refusal && !stands ? { ...refusal, value: "denied" as const } : stated;
}

/** Decides how a call went, once all its mentions are known. */
export function settle(call: Call): void {
  const refusal = decided(call, "deny", "decision");
  const isStopped = !refusal && wasStopped(call);
  const stated = (field: "decision" | "authority") =>
    isStopped ? decided(call, "allow", field) : said(call, (fact) => fact[field]);

  call.outcome = outcomeOf(call, refusal, isStopped);
  call.decision = refusal ?? stated("decision");
  call.authority = stated("authority");
  call.verdict = call.outcome?.value === "denied" ? "deny" : verdictOf(call.decision?.value);
}

function verdictOf(decision: string | undefined): string | undefined {
  return decision && VERDICTS.find(([words]) => words.test(decision))?.[1];
}

/** How the call ended. For one launched in the background, that is not its first result. */
export function endOf(call: Call): Said<CallOutcome> | undefined {
  return (tookEffect(call) && said(call, ({ ending }) => ending)) || call.outcome;
}

/** Whether it did what it was asked to: a skill was loaded, a subagent was started. */
export function tookEffect({ outcome }: Call): boolean {
  return outcome?.value === "success" || outcome?.value === "launched";
}

export function childRunOf({ mentions }: Call): string | undefined {
  const naming = mentions.find(({ entry, fact }) => fact.child ?? entry.child);
  return naming?.fact.child ?? naming?.entry.child;
}
