import { useEffect } from "react";
import { selectRow } from "../table/select-row";
import { useKeys } from "../ui/use-keys";
import { useNavigation } from "../url/navigation";
import { placeNow, usePlace } from "../url/place";
import { sourceHref } from "../url/source-param";
import type { Entries } from "./use-entries";
import { WINDOW_SIZE, windowOf } from "./window";

/** The selected entry of a timeline, whose window may not have been fetched yet. */
export function useEntrySelection(entries: Entries) {
  const { open } = useNavigation();
  const { load, total } = entries;
  const row = usePlace().get("row");
  const selected = entries.indexOf(row);
  const isPlaced = entries.isPlaced(row);

  useEffect(() => {
    if (row && !isPlaced) void load({ around: row });
  }, [row, isPlaced, load]);

  const select = async (index: number) => {
    if (index < 0 || index >= total) return;
    const entry =
      entries.at(index) ??
      (await load({ offset: String(windowOf(index)) }))?.items[index % WINDOW_SIZE];
    if (entry) selectRow(entry.id, sourceHref([entry.source]));
  };

  const indexNow = () => entries.indexOf(placeNow().get("row")) ?? -1;
  useKeys({
    j: () => select(indexNow() + 1),
    k: () => select(Math.max(indexNow() - 1, 0)),
    Enter() {
      const entry = entries.at(indexNow());
      if (entry) open(sourceHref([entry.source]));
    },
  });

  return { row, selected, select };
}
