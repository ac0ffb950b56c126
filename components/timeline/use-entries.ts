import { useCallback, useMemo, useState } from "react";
import { getOrCreate } from "@/lib/model/collections";
import { fetchApi } from "../ui/use-api";
import { href } from "../url/query";
import { type Entry, type TimelineWindow, WINDOW_SIZE, windowOf } from "./window";

type Place = { offset: string } | { around: string };

/**
 * The entries of a timeline, fetched window by window. When the page is refreshed, windows are
 * fetched again, and the old ones stay on screen until they are. So it is when a window shows that
 * the timeline has grown, as under a paused refresh: old and new side by side could repeat entries.
 */
export function useEntries(filters: string, rendered: TimelineWindow) {
  const [grown, setGrown] = useState<{ since: TimelineWindow; window: TimelineWindow }>();
  const first = grown?.since === rendered ? grown.window : rendered;
  const [fetched, setFetched] = useState(() => new Map([[first.offset, first.items]]));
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
          setFetched((before) => new Map(before).set(window.offset, window.items));
          if (window.total > first.total) setGrown({ since: rendered, window });
          setFailure(undefined);
          return window;
        } catch (error) {
          requests.delete(JSON.stringify(place));
          setFailure((error as Error).message);
        }
      }),
    [filters, requests, first, rendered],
  );

  const windows = new Map(fetched).set(first.offset, first.items);
  return {
    load,
    failure,
    total: first.total,
    at: (index: number): Entry | undefined => windows.get(windowOf(index))?.[index % WINDOW_SIZE],
    indexOf(id: string | null): number | undefined {
      for (const [offset, items] of windows) {
        const index = items.findIndex((entry) => entry.id === id);
        if (index >= 0) return offset + index;
      }
    },
  };
}

export type Entries = ReturnType<typeof useEntries>;
