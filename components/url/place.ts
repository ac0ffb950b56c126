import { useSearchParams } from "next/navigation";
import { useMemo, useSyncExternalStore } from "react";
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

/** Whether another page, or other rows, are on their way. A place on this one would call them off. */
let isLeaving = false;

const listeners = new Set<() => void>();

/** The query to render. It does not wait for the address. */
export function usePlace(): URLSearchParams {
  const rendered = useSearchParams();
  const query = useSyncExternalStore(
    listen,
    () => awaited,
    () => undefined,
  );
  return useMemo(
    () => (query === undefined ? rendered : new URLSearchParams(query)),
    [query, rendered],
  );
}

export function placeNow(): URLSearchParams {
  return new URLSearchParams(awaited ?? location.search);
}

/** Changes what needs no answer from the server: the selected row, the pane, the columns. */
export function setPlace(changes: Query, how: How = "replace"): void {
  const before = placeNow();
  const query = queryString(changes, before);
  if (isLeaving || query === before.toString()) return;
  setAwaited(query);
  if (!held) write(query, how);
  else if (held.how !== "push") held.how = how;
}

export function placeRendered(query: string): void {
  if (query === awaited && !held?.how) setAwaited(undefined);
}

/** For when the reader leaves it: by a link, which asks the server, or by Back, which does not. */
export function forgetPlace({ asksServer }: { asksServer: boolean }): void {
  setAwaited(undefined);
  isLeaving = asksServer;
  isNewToServer = !asksServer;
}

export function pageArrived(): void {
  isLeaving = false;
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

function setAwaited(query: string | undefined): void {
  awaited = query;
  for (const listener of listeners) listener();
}

function listen(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
