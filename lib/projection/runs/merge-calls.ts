import type { CallFact } from "@/lib/model/log-facts";
import { type Call, settle } from "./calls";
import { type Counted, type Entry, isReplay } from "./entry";
import { IdIndex, withoutPossibleRepeats } from "./matching";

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
