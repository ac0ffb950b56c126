import { type Amount, AMOUNTS, TOKEN_COUNTS } from "@/lib/model/log-facts";
import { type Counted, type Entry, isReplay } from "./entry";
import { IdIndex, withoutPossibleRepeats } from "./matching";

/** One model response. Each amount is read from the line that has the most of it. */
export interface Response extends Counted {
  lines: Partial<Record<Amount, Entry>>;
}

/** Telemetry that cannot be matched to a transcript adds no tokens, but can still give the cost. */
export function mergeResponses(entries: Entry[]): { counted: Response[]; priced: Response[] } {
  const responses: Response[] = [];
  const byId = new IdIndex<Response>();
  const byRequest = new IdIndex<Response>();

  for (const entry of withoutStandbys(entries.filter(({ usage }) => usage))) {
    const { id, request } = entry.usage ?? {};
    const inOtherLog = byRequest.find(entry, request);
    let response = inOtherLog?.entry.source !== entry.source ? inOtherLog : undefined;
    response ??= byId.find(entry, id);
    if (!response && id === undefined && isReplay(entry)) continue;
    if (!response) {
      response = { entry, lines: {} };
      responses.push(response);
      byId.add(response, id);
      byRequest.add(response, request);
    }
    absorb(response, entry);
  }

  const priced = responses.filter(({ lines }) => lines.cost);
  // A span that gives only a cost prices the responses around it, and is not one more.
  const counted = responses.filter(
    ({ entry, lines }) => !entry.facts.span || TOKEN_COUNTS.some((count) => lines[count]),
  );
  return {
    counted: withoutPossibleRepeats(counted, matchableBy),
    priced: withoutPossibleRepeats(priced, matchableBy),
  };
}

export function amountOf(entry: Entry | undefined, amount: Amount): number | undefined {
  return entry?.usage?.[amount]?.[0];
}

/** A response's counts grow as it streams, and each of its lines repeats them so far. */
function absorb({ lines }: Response, entry: Entry): void {
  for (const amount of AMOUNTS) {
    if ((amountOf(entry, amount) ?? -1) > (amountOf(lines[amount], amount) ?? -1)) {
      lines[amount] = entry;
    }
  }
}

/** Counts that differ in whether input includes the cache are never added. */
function matchableBy({ entry }: Response): string | undefined {
  return entry.usage?.request && `request, cache ${entry.source.inputIncludesCache}`;
}

function withoutStandbys(entries: Entry[]): Entry[] {
  const turnOf = ({ run, facts }: Entry) => `${run}\n${facts.turn}`;
  if (!entries.some(({ usage }) => usage?.standby)) return entries;
  const reported = new Set(entries.filter(({ usage }) => !usage?.standby).map(turnOf));
  return entries.filter((entry) => !entry.usage?.standby || !reported.has(turnOf(entry)));
}
