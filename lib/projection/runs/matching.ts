import { groupBy } from "@/lib/model/collections";
import { isGlobalId } from "@/lib/model/log-facts";
import type { Counted, Entry } from "./entry";

/** Finds what another line has already stated under an id. Lines must come in order of standing. */
export class IdIndex<Item extends Counted> {
  private readonly byKey = new Map<string, Item>();
  private readonly bySession = new Map<string, Item>();

  find(entry: Entry, id: string | undefined): Item | undefined {
    if (id === undefined) return undefined;
    const own = this.byKey.get(keyOf(entry, id));
    if (own) return own;
    if (isGlobalId(id)) return entry.facts.span && this.byKey.get(id);
    // Telemetry files a subagent's work under the session, where the transcript has a child run.
    const other = this.bySession.get(`${entry.session}\n${id}`);
    return other && other.entry.source.tier < entry.source.tier ? other : undefined;
  }

  add(item: Item, id: string | undefined): void {
    if (id === undefined) return;
    this.byKey.set(keyOf(item.entry, id), item);
    if (isGlobalId(id)) return;
    const key = `${item.entry.session}\n${id}`;
    if (!this.bySession.has(key)) this.bySession.set(key, item);
  }
}

/** Spans of two traces are two calls, however long an id they share. */
function keyOf({ run, facts }: Entry, id: string): string {
  if (isGlobalId(id)) return facts.span ? `${facts.trace}\n${id}` : id;
  return `${run}\n${facts.span ? facts.trace : ""}\n${id}`;
}

/**
 * Where several kinds of log describe a session, keeps all that the fullest states. From the others
 * it keeps only what is certainly something more: that which would have been matched were it a
 * repeat. `matchableBy` names the way in which an item can be matched, if it has one.
 */
export function withoutPossibleRepeats<Item extends Counted>(
  items: Item[],
  matchableBy: (item: Item) => string | undefined = () => undefined,
): Item[] {
  return [...groupBy(items, ({ entry }) => entry.session).values()].flatMap((ofSession) => {
    const tier = ofSession.reduce((best, { entry }) => Math.min(best, entry.source.tier), Infinity);
    const isFullest = ({ entry }: Item) => entry.source.tier === tier;
    const [way, ...otherWays] = new Set(ofSession.filter(isFullest).map(matchableBy));
    const canMatch = way !== undefined && otherWays.length === 0;
    return ofSession.filter((item) => isFullest(item) || (canMatch && matchableBy(item) === way));
  });
}
