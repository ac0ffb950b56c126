import { unique } from "./collections";

const MOST_NAMED = 5;

/** "a, b and c", cut short where the list is long. */
export function inWords(items: string[], most = MOST_NAMED): string {
  const distinct = unique(items);
  const named = distinct.slice(0, most);
  if (distinct.length > most) named.push(`${distinct.length - most} more`);
  const last = named.pop() ?? "";
  return named.length === 0 ? last : `${named.join(", ")} and ${last}`;
}
