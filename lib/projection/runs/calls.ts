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
  const sharingIds = new Set(calls.filter(isAlsoInSpan).map(({ entry }) => entry.session));
  // An instrumentation can make up call ids of its own, which no other log repeats.
  return withoutPossibleRepeats(calls, ({ entry, fact }) =>
    entry.facts.span && !sharingIds.has(entry.session) ? undefined : fact.id && "id",
  );
}

function isAlsoInSpan({ entry, mentions }: Call): boolean {
  return !entry.facts.span && mentions.some((mention) => mention.entry.facts.span);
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

function settle(call: Call): void {
  const decided = (verdict: string, read: (fact: CallFact) => Stated<string> | undefined) =>
    said(call, (fact) => (verdictOf(fact.decision?.[0]) === verdict ? read(fact) : undefined));
  const refusal = decided("deny", ({ decision }) => decision);
  call.outcome = firstOutcome(call, OUTCOMES);
  call.decision = refusal ?? said(call, ({ decision }) => decision);
  call.authority = said(call, ({ authority }) => authority);

  if (refusal && call.outcome?.value !== "denied" && !hasSucceeded(call)) {
    call.outcome = { ...refusal, value: "denied" };
  } else if (!refusal && call.outcome?.value === "denied") {
    // To stop a call that is running reads like a refusal. Its approval and result tell them apart.
    const approval = decided("allow", ({ decision }) => decision);
    if (approval && firstOutcome(call, ["error", "success"])) {
      call.outcome = { ...call.outcome, value: "error" };
      call.decision = approval;
      call.authority = decided("allow", ({ authority }) => authority);
    }
  }
  call.verdict = call.outcome?.value === "denied" ? "deny" : verdictOf(call.decision?.value);
}

/** Whether the harness's own log shows it, which a refusal in telemetry then does not undo. */
function hasSucceeded({ outcome, mentions }: Call): boolean {
  return (
    outcome?.value === "success" &&
    mentions.some(({ entry, fact }) => entry.source.tier === 0 && fact.outcome?.[0] === "success")
  );
}

function verdictOf(decision: string | undefined): string | undefined {
  return decision && VERDICTS.find(([words]) => words.test(decision))?.[1];
}

/** How the call ended. For one launched in the background, that is not its first result. */
export function endOf(call: Call): Said<CallOutcome> | undefined {
  const { outcome } = call;
  if (!tookEffect(call)) return outcome;
  const ending = said(call, ({ ending }) => ending);
  const isTelling = ending && (ending.value !== "unstated" || outcome?.value === "launched");
  return isTelling ? ending : outcome;
}

/** Whether it did what it was asked to: a skill was loaded, a subagent was started. */
export function tookEffect({ outcome }: Call): boolean {
  return outcome?.value === "success" || outcome?.value === "launched";
}

export function childRunOf({ mentions }: Call): string | undefined {
  const naming = mentions.find(({ entry, fact }) => fact.child ?? entry.child);
  return naming?.fact.child ?? naming?.entry.child;
}
