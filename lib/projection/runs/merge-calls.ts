import { type CallFact, isGlobalId } from "@/lib/model/log-facts";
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
      const first = index.find(entry, id);
      const known = latestAt(first, entry);
      if (known && !reusesId(known, entry, fact)) mention(known, entry, fact);
      else if (id !== undefined || !isReplay(entry)) {
        const call: Call = { entry, fact, part, mentions: [{ entry, fact }] };
        calls.push(call);
        if (first) (first.reuses ??= []).push(call);
        else index.add(call, id);
      }
    });
  }
  for (const entry of withCalls) {
    for (const fact of entry.facts.calls ?? []) {
      const known = fact.follows && latestAt(index.find(entry, fact.id), entry);
      if (known) mention(known, entry, fact);
    }
  }

  calls.forEach(settle);
  return withoutPossibleRepeats(calls, matchingOf(calls));
}

/** Some models number their calls afresh in each response, so that `call_0` comes again. */
function reusesId(known: Call, entry: Entry, { id }: CallFact): boolean {
  const earlier = known.entry;
  if (id === undefined || isGlobalId(id) || earlier.source !== entry.source) return false;
  if (entry.facts.span) {
    const [start, end] = [entry.time ?? -Infinity, earlier.facts.span?.end?.[0] ?? Infinity];
    return start >= end && start !== earlier.time;
  }
  if (entry.source.tier > 0 || isReplay(entry)) return false;
  // A rollout states a call on one line. A transcript can repeat it on each line of its response.
  if (entry.facts.log !== "claude_code") return entry.file === earlier.file;
  const [response, earlierResponse] = [entry.usage?.id, earlier.usage?.id];
  return response !== undefined && earlierResponse !== undefined && response !== earlierResponse;
}

/** Of the calls that share an id, the last that had begun by the time of a line. */
function latestAt(first: Call | undefined, { time = Infinity }: Entry): Call | undefined {
  const reuses = first?.reuses;
  if (!reuses) return first;
  let [begun, end] = [0, reuses.length];
  while (begun < end) {
    const middle = (begun + end) >> 1;
    if ((reuses[middle]?.entry.time ?? 0) <= time) begun = middle + 1;
    else end = middle;
  }
  return reuses[begun - 1] ?? first;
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
