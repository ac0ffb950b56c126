import type { Cell } from "@/lib/model/cell";
import { groupBy, unique } from "@/lib/model/collections";
import { type CitedField, estimated, reported, unavailable, unknown } from "@/lib/model/field";
import type { Kind } from "@/lib/model/kinds";
import type { StoredRecord } from "@/lib/model/record";
import type { Cite } from "@/lib/model/source";

const MOST_SOURCES = 10;

/** A value that one record gives for a field. */
export interface Claim<T> {
  value: T;
  cell: Cell;
  record: StoredRecord;
  time?: number;
  estimated?: boolean;
}

export function someSources(cites: Cite[]): Cite[] {
  return unique(cites).slice(0, MOST_SOURCES);
}

function sourcesOfClaims(claims: Claim<unknown>[]): Cite[] {
  return someSources(claims.map(({ cell }) => cell.cite));
}

/** The one value of these claims, or all of their values as a conflict. */
export function agreed<T>(claims: Claim<T>[]): CitedField<T> {
  const candidates = [...groupBy(claims, ({ value }) => value)].map(([value, alike]) => ({
    value,
    ...(alike.every((claim) => claim.estimated) && { estimated: true as const }),
    sources: sourcesOfClaims(alike),
  }));
  const [only] = candidates;
  if (!only || candidates.length > 1) return { state: "conflicted", candidates };
  return (only.estimated ? estimated : reported)(only.value, only.sources);
}

/** The claims that none is known to follow: the latest, and those with no time. */
export function notSuperseded<Each extends Claim<unknown>>(claims: Each[]): Each[] {
  const last = claims.reduce((latest, { time }) => Math.max(latest, time ?? latest), -Infinity);
  return claims.filter(({ time }) => time === undefined || time === last);
}

export function latest<T>(claims: Claim<T>[]): CitedField<T> {
  return agreed(notSuperseded(claims));
}

/** The items of the first of these kinds that has any. */
export function firstPresent<Item extends { record: StoredRecord }>(
  items: Item[],
  kinds: readonly Kind[],
): Item[] {
  const byKind = groupBy(items, ({ record }) => record.kind);
  return kinds.map((kind) => byKind.get(kind)).find((found) => found !== undefined) ?? [];
}

/** Why a field has no value, going by the places where one could have stood. */
export function absent(cells: Cell[], otherwise: string): CitedField<never> {
  const spoken = cells.filter((cell) => cell.value !== undefined);
  // The one that the reason quotes comes first, so that it is never cut from the sources.
  const citesFrom = (quoted: Cell) => someSources([quoted, ...spoken].map((cell) => cell.cite));
  const withheld = spoken.find((cell) => cell.withheld);
  if (withheld) return unavailable(`${withheld.name} is withheld.`, citesFrom(withheld));
  const unreadable = spoken.find((cell) => cell.absence === "unknown" || cell.filled);
  if (unreadable) {
    return unknown(`${unreadable.name} is ${unreadable.shown}.`, citesFrom(unreadable));
  }
  const [first] = spoken;
  if (!first) return unavailable(otherwise);
  return unavailable(`${first.name} is ${first.shown}.`, citesFrom(first));
}
