import { useCallback, useMemo, useState } from "react";
import { getOrCreate } from "@/lib/model/collections";
import { fetchApi } from "../ui/use-api";
import { href } from "../url/query";
import { type Entry, type TimelineWindow, WINDOW_SIZE, windowOf } from "./window";

type Place = { offset: string } | { around: string };

/** A window is up to date for as long as the one that it was fetched `beside` is the first. */
type Fetched = TimelineWindow & { beside: TimelineWindow };

/**
 * The entries of a timeline, fetched window by window. When the page is refreshed, windows are
 * fetched again, and the old ones stay on screen until they are. So it is when a window shows that
 * the total has changed, as under a paused refresh: old and new side by side could repeat entries.
 */
export function useEntries(filters: string, rendered: TimelineWindow) {
  const [later, setLater] = useState<{ since: TimelineWindow; window: TimelineWindow }>();
  const first = later?.since === rendered ? later.window : rendered;
  const [fetched, setFetched] = useState<Fetched[]>([{ ...first, beside: first }]);
  const [failure, setFailure] = useState<string>();
  const requests = useMemo(() => {
    const place: Place = { offset: String(first.offset) };
    return new Map([[JSON.stringify(place), Promise.resolve<TimelineWindow | undefined>(first)]]);
  }, [first]);

  const load = useCallback(
    (place: Place) =>
      getOrCreate(requests, JSON.stringify(place), async () => {
        try {
          const target = href("/api/timeline", { ...place, limit: String(WINDOW_SIZE) }, filters);
          const window = await fetchApi<TimelineWindow>(target);
          setFetched((before) => withNewest({ ...window, beside: first }, before));
          if (window.total !== first.total) setLater({ since: rendered, window });
          setFailure(undefined);
          return window;
        } catch (error) {
          requests.delete(JSON.stringify(place));
          setFailure((error as Error).message);
        }
      }),
    [filters, requests, first, rendered],
  );

  const windows = withNewest({ ...first, beside: first }, fetched);
  const holding = (id: string | null) =>
    windows.find(({ items }) => items.some((entry) => entry.id === id));
  return {
    load,
    failure,
    total: first.total,
    fetchAgain: () => setLater({ since: rendered, window: { ...first } }),
    at: (index: number): Entry | undefined =>
      windows.find(({ offset }) => offset === windowOf(index))?.items[index % WINDOW_SIZE],
    isPlaced: (id: string | null) => holding(id)?.beside === first,
    indexOf(id: string | null): number | undefined {
      const window = holding(id);
      return window && window.offset + window.items.findIndex((entry) => entry.id === id);
    },
  };
}

/** It goes in front, since an old window may still hold an entry that has moved on. */
function withNewest(newest: Fetched, others: Fetched[]): Fetched[] {
  return [newest, ...others.filter(({ offset }) => offset !== newest.offset)];
}

export type Entries = ReturnType<typeof useEntries>;
