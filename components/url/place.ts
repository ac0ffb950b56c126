import { href, type Query, queryString } from "./query";

type How = "push" | "replace";

/**
 * The query that was last set and is not yet rendered. Next writes each one back to the address as
 * it renders, so while keys come quickly the address itself can step backwards.
 */
let awaited: string | undefined;

/** Whether the address has changed with no word to the server. */
let isNewToServer = false;

/** While the address must stand still: how the query that waits is to be written. */
let held: { how?: How } | undefined;

export function placeNow(): URLSearchParams {
  return new URLSearchParams(awaited ?? location.search);
}

/** Changes what needs no answer from the server: the selected row, the pane, the columns. */
export function setPlace(changes: Query, how: How = "replace"): void {
  const before = placeNow();
  const query = queryString(changes, before);
  if (query === before.toString()) return;
  awaited = query;
  if (!held) write(query, how);
  else if (held.how !== "push") held.how = how;
}

export function placeRendered(query: string): void {
  if (query === awaited && !held?.how) awaited = undefined;
}

/** For when the reader leaves it: by a link, which asks the server, or by Back, which does not. */
export function forgetPlace({ asksServer }: { asksServer: boolean }): void {
  awaited = undefined;
  isNewToServer = !asksServer;
}

/** For as long as the server is asked for the present address. Changes wait for `releasePlace`. */
export function holdPlace() {
  const before = { isNewToServer };
  isNewToServer = false;
  held ??= {};
  return before;
}

export function releasePlace(): void {
  const how = held?.how;
  held = undefined;
  if (how && awaited !== undefined) write(awaited, how);
}

function write(query: string, how: How): void {
  isNewToServer = true;
  history[`${how}State`](null, "", href(location.pathname, {}, query));
}
