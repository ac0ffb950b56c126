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
  return withoutPossibleRepeats(calls, ({ fact }) => fact.id && "id");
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

function settle(call: Call): void {
  for (const wanted of OUTCOMES) {
    call.outcome ??= said(call, ({ outcome }) => (outcome?.[0] === wanted ? outcome : undefined));
  }
  const refusal = said(call, ({ decision }) =>
    verdictOf(decision?.[0]) === "deny" ? decision : undefined,
  );
  call.decision = refusal ?? said(call, ({ decision }) => decision);
  if (refusal && call.outcome?.value !== "denied") call.outcome = { ...refusal, value: "denied" };
  call.verdict = call.outcome?.value === "denied" ? "deny" : verdictOf(call.decision?.value);
}

function verdictOf(decision: string | undefined): string | undefined {
  return decision && VERDICTS.find(([words]) => words.test(decision))?.[1];
}

/** How the call ended. For one launched in the background, that is not its first result. */
export function endOf(call: Call): Said<CallOutcome> | undefined {
  const isLaunched = call.outcome?.value === "launched";
  return (isLaunched && said(call, ({ ending }) => ending)) || call.outcome;
}

/** Whether it did what it was asked to: a skill was loaded, a subagent was started. */
export function tookEffect({ outcome }: Call): boolean {
  return outcome?.value === "success" || outcome?.value === "launched";
}

export function childRunOf({ mentions }: Call): string | undefined {
  const naming = mentions.find(({ entry, fact }) => fact.child ?? entry.child);
  return naming?.fact.child ?? naming?.entry.child;
}
