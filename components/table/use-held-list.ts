import { useState } from "react";
import type { Asked } from "../url/asked";
import { usePlace } from "../url/place";

/** The list to show: the earlier one, for as long as a refresh would take the selected row away. */
export function useHeldList<Item, List extends { items: Item[]; asked?: Asked }>(
  latest: List,
  rowId: (item: Item) => string,
) {
  const selected = usePlace().get("row");
  const [earlier, setEarlier] = useState(latest);
  const hasSelected = ({ items }: List) => items.some((item) => rowId(item) === selected);
  const isRefresh = latest.asked !== undefined && latest.asked.filters === earlier.asked?.filters;
  const isHeld = isRefresh && hasSelected(earlier) && !hasSelected(latest);
  if (!isHeld && earlier !== latest) setEarlier(latest);
  return { list: isHeld ? earlier : latest, isHeld };
}
