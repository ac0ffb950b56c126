"use client";

import { FilterBar, type Toggle } from "../filters/filter-bar";
import { Empty } from "../ui/empty";
import { useApi } from "../ui/use-api";
import { href } from "../url/query";
import { RUN_COLUMNS, SLICE_COLUMNS } from "./columns";
import { EntryList } from "./entry-list";
import type { TimelineMap, TimelineWindow } from "./window";

export interface TimelineData {
  filters: string;
  first: TimelineWindow;
  map?: TimelineMap;
}

interface Props {
  data: TimelineData;
  of: "slice" | "run";
  /** What to call a lane, where its own name is only an id. */
  laneNames?: [string, string][];
  toggles?: Toggle[];
}

/** All that happened in a slice or a run, in order: a map of the whole above a virtual list. */
export function Timeline({ data: { filters, first, ...given }, of, laneNames, toggles }: Props) {
  const target = given.map ? undefined : href("/api/minimap", { choices: "true" }, filters);
  const later = useApi<TimelineMap>(target);
  const map = given.map ?? later.result;
  return (
    <>
      <FilterBar
        unscoped
        list={{ asked: { view: "actions", filters, paged: true }, choices: map?.choices }}
        exported={{ view: "timeline", filters, paged: true }}
        menus={[...(of === "slice" ? ["kind"] : []), "tool", "verdict", "status", "agent"]}
        toggles={toggles}
      />
      {first.total === 0 ? (
        <Empty title="Nothing on this timeline">
          No action, event, iteration or handoff was recorded, or none passes the filters.
        </Empty>
      ) : (
        <EntryList
          key={filters}
          filters={filters}
          first={first}
          columns={of === "slice" ? SLICE_COLUMNS : RUN_COLUMNS}
          map={given.map ?? (later.isStale ? undefined : map)}
          laneNames={laneNames}
        />
      )}
    </>
  );
}
