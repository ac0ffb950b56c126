import type { CallFact, CallOutcome, Stated } from "@/lib/model/log-facts";
import { type Cite, cite } from "@/lib/model/source";
import { type Counted, type Entry, isReplay } from "./entry";
import { IdIndex, withoutPossibleRepeats } from "./matching";

export interface Said<T> {
  value: T;
  source: Cite;
}

/** One tool call, from all the lines that mention it. */
export interface Call extends Counted {
  fact: CallFact;
  part: number;
  mentions: { entry: Entry; fact: CallFact }[];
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

export function mergeCalls(entries: Entry[]): Call[] {
  const calls: Call[] = [];
  const index = new IdIndex<Call>();
  const withCalls = entries.filter(({ facts }) => facts.calls);

  for (const entry of withCalls) {
    entry.facts.calls?.forEach((fact, part) => {
      if (fact.follows) return;
      const id = fact.id ?? fact.key;
      const known = index.find(entry, id);
      if (known) mention(known, entry, fact);
      else if (id !== undefined || !isReplay(entry)) {
        const call = { entry, fact, part, mentions: [{ entry, fact }] };
        calls.push(call);
        index.add(call, id);
      }
    });
  }
  for (const entry of withCalls) {
    for (const fact of entry.facts.calls ?? []) {
      const known = fact.follows && index.find(entry, fact.id);
      if (known) mention(known, entry, fact);
    }
  }

  calls.forEach(settle);
  return withoutPossibleRepeats(calls, matchingOf(calls));
}

/** Spans can have call ids of their own making. They count as ids once one of them has matched. */
function matchingOf(calls: Call[]) {
  const isSpan = ({ entry }: Counted) => entry.facts.span !== undefined;
  const matched = calls.filter((call) => !isSpan(call) && call.mentions.some(isSpan));
  const sessions = new Set(matched.map(({ entry }) => entry.session));
  return (call: Call) => {
    const isTrusted = !isSpan(call) || sessions.has(call.entry.session);
    return isTrusted && call.fact.id ? "id" : undefined;
  };
}

/** A push would reserve room for sixteen more, and most calls have two mentions. */
function mention(call: Call, entry: Entry, fact: CallFact): void {
  if (call.mentions.length === 1) call.mentions = call.mentions.concat({ entry, fact });
  else call.mentions.push({ entry, fact });
}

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

function settle(call: Call): void {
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
