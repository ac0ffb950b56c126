import { useVirtualizer } from "@tanstack/react-virtual";
import { useEffect, useRef, useState } from "react";
import type { Entries } from "./use-entries";
import { WINDOW_SIZE, windowOf } from "./window";

const ROW_HEIGHT = 32;
const HEADER_HEIGHT = 28;
const OVERSCAN = 8;
/** A drag of the scroll bar passes many windows that nobody means to read. */
const SETTLE_MS = 40;

interface Selection {
  row: string | null;
  /** Its index, once that is known. */
  selected?: number;
}

/** Which rows to render. It fetches their windows, and brings a newly selected row into view. */
export function useVirtualRows({ load, total }: Entries, { row, selected }: Selection) {
  const [scroller, attach] = useState<HTMLElement | null>(null);
  // eslint-disable-next-line react-hooks/incompatible-library -- nothing from it is memoised
  const virtualizer = useVirtualizer({
    count: total,
    getScrollElement: () => scroller,
    estimateSize: () => ROW_HEIGHT,
    // A short timeline is rendered whole, so that it prints and can be searched in the page.
    overscan: total <= WINDOW_SIZE ? total : OVERSCAN,
    scrollMargin: HEADER_HEIGHT,
    scrollPaddingStart: HEADER_HEIGHT,
    initialRect: { width: 0, height: 20 * ROW_HEIGHT },
    initialOffset: total <= WINDOW_SIZE ? 0 : Math.max((selected ?? 0) - 4, 0) * ROW_HEIGHT,
  });
  const indexes = virtualizer.getVirtualIndexes();
  const [start = 0, end = 0] = [indexes[0], indexes.at(-1)];

  const [firstWindow, lastWindow] = [windowOf(start), windowOf(end)];
  useEffect(() => {
    const timer = setTimeout(() => {
      for (let offset = firstWindow; offset <= lastWindow; offset += WINDOW_SIZE) {
        void load({ offset: String(offset) });
      }
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [firstWindow, lastWindow, load]);

  const revealed = useRef<Selection>(undefined);
  useEffect(() => {
    if (row === null) revealed.current = undefined;
    if (selected === undefined || !scroller) return;
    const before = revealed.current;
    revealed.current = { row, selected };
    // Entries have come in above it, and the reader may have scrolled on since.
    if (before?.row === row) {
      scroller.scrollBy(0, (selected - before.selected!) * ROW_HEIGHT);
      return;
    }

    virtualizer.scrollToIndex(selected);
    // The list is in the right place, but the page may still hide that part of it.
    const above = scroller.getBoundingClientRect().top + selected * ROW_HEIGHT - scroller.scrollTop;
    const below = above + HEADER_HEIGHT + 2 * ROW_HEIGHT - innerHeight;
    scrollBy(0, above < 0 ? above : Math.max(below, 0));
  }, [row, selected, scroller, virtualizer]);

  const { startIndex = 0, endIndex = 0 } = virtualizer.range ?? {};
  return {
    attach,
    indexes,
    above: start * ROW_HEIGHT,
    below: (total - end - 1) * ROW_HEIGHT,
    inView: total > WINDOW_SIZE ? { first: startIndex, last: endIndex } : undefined,
  };
}
