import { groupBy, isDefined, isOneOf, unique } from "@/lib/model/collections";
import { type Amount, TOKEN_COUNTS } from "@/lib/model/log-facts";
import type { Entry } from "./entry";
import { type SpanNode, spanTree } from "./span-tree";

/** What a span hands down to its children. */
interface Scope {
  session: string;
  run: string;
  /** The services that have an agent span above it. */
  agentServices: (string | undefined)[];
  toolSpan?: Entry;
}

/** Gives each span its run. A span that was exported twice is returned once. */
export function placeTraces(entries: Entry[]): Entry[] {
  const placed = entries.filter(({ facts }) => facts.span === undefined);
  const childRuns = new Set<string>();
  for (const [trace, members] of groupBy(entries, ({ facts }) => facts.trace)) {
    if (trace === undefined) continue;
    const [only, other] = unique(members.map(({ facts }) => facts.session).filter(isDefined));
    const fallback = only === undefined || other !== undefined ? trace : only;
    for (const entry of members) moveTo(entry, entry.facts.session ?? fallback);

    const nodes = spanTree(members);
    placeSpans(nodes, childRuns);
    keepInnermostUsage(nodes);
    for (const { entry } of nodes) placed.push(entry);
  }
  return placed;
}

function placeSpans(nodes: SpanNode[], childRuns: Set<string>): void {
  const scopes = new Map<SpanNode | undefined, Scope>();
  for (const node of nodes) {
    const { entry, span } = node;
    const above = scopes.get(node.parent);
    const session = entry.facts.session ?? above?.session ?? entry.session;
    const agentServices = above?.agentServices ?? [];
    const isUnderAgent = agentServices.includes(span.service);
    moveTo(entry, session, above?.session === session ? above.run : session);

    if (above && span.isAgent && isUnderAgent) {
      if (above.session === session) moveTo(entry, session, childRunId(node, childRuns));
      entry.parent = above.run;
      entry.isSubagent = true;
      if (above.toolSpan) above.toolSpan.child ??= entry.run;
    }
    scopes.set(node, {
      session,
      run: entry.run,
      agentServices:
        span.isAgent && !isUnderAgent ? [...agentServices, span.service] : agentServices,
      toolSpan: entry.facts.calls ? entry : above?.toolSpan,
    });
  }
}

/** A span id need only be unique within its trace. */
function childRunId({ entry, span }: SpanNode, taken: Set<string>): string {
  const id = taken.has(span.id) ? `${entry.facts.trace}-${span.id}` : span.id;
  taken.add(id);
  return id;
}

function moveTo(entry: Entry, session: string, run = session): void {
  entry.session = session;
  entry.holder = run;
  entry.run = run;
}

/**
 * Wrappers repeat a model call's usage, and agent spans add up their children's. Tokens and cost
 * are followed apart, because often only one of the layers gives a cost.
 */
function keepInnermostUsage(nodes: SpanNode[]): void {
  keepInnermost(nodes, TOKEN_COUNTS);
  keepInnermost(nodes, ["cost"]);
}

function keepInnermost(nodes: SpanNode[], amounts: readonly Amount[]): void {
  const isGivenBelow = new Set<SpanNode | undefined>();
  for (const node of nodes.toReversed()) {
    const { entry } = node;
    const isGiven = amounts.some((amount) => entry.usage?.[amount]);
    if (isGiven || isGivenBelow.has(node)) isGivenBelow.add(node.parent);
    if (!isGiven || !isGivenBelow.has(node)) continue;
    const rest = Object.entries(entry.usage ?? {}).filter(([key]) => !isOneOf(key, amounts));
    entry.usage = rest.length > 0 ? Object.fromEntries(rest) : undefined;
  }
}
