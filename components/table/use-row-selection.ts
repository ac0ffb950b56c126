import type { HTMLAttributes, RefCallback } from "react";
import { useKeys } from "../ui/use-keys";
import { useNavigation } from "../url/navigation";
import { placeNow, usePlace } from "../url/place";
import { selectRow, takeIdleFocus } from "./select-row";

export interface RowProps extends HTMLAttributes<HTMLElement> {
  "data-row": string;
  ref?: RefCallback<HTMLElement>;
}

/** `j`, `k`, Enter and clicks for rows that are all at hand. Gives the props of each row. */
export function useRowSelection<Item>(
  items: Item[],
  rowId: (item: Item) => string,
  rowHref?: (item: Item) => string,
): (item: Item) => RowProps {
  const { open } = useNavigation();
  const selected = usePlace().get("row");

  const indexNow = () => items.map(rowId).indexOf(placeNow().get("row") ?? "");
  const step = (by: number) => {
    const item = items[Math.max(indexNow() + by, 0)];
    if (item) selectRow(rowId(item), rowHref?.(item));
  };
  const openRow = (item: Item | undefined) => item && rowHref && open(rowHref(item));
  useKeys({ j: () => step(1), k: () => step(-1), Enter: () => openRow(items[indexNow()]) });

  return (item) => ({
    "data-row": rowId(item),
    ...(rowId(item) === selected && { "aria-current": true, tabIndex: -1, ref: reveal }),
    onClick(event) {
      selectRow(rowId(item));
      if (isBesideValues(event.target)) openRow(item);
    },
  });
}

export function isBesideValues(target: EventTarget): boolean {
  const isSelectingText = getSelection()?.isCollapsed === false;
  return !isSelectingText && !(target as Element).closest("a, button, summary, [aria-description]");
}

function reveal(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: "nearest" });
  takeIdleFocus(row);
}
