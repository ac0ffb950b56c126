import { useSite } from "../shell/site";
import { formatDuration } from "../values/format";
import { inFull, zoned } from "../values/zoned";
import type { TimelineMap } from "./window";

/** A label needs about this many columns to itself. */
const LABEL_COLUMNS = 36;

/** The style that spans the columns `[from, to)` of the map. */
export function across({ columns }: TimelineMap, from: number, to: number) {
  const share = (count: number) => `${((count / columns) * 100).toFixed(3)}%`;
  return { left: share(from), width: share(to - from) };
}

export function IdleGaps({ map }: { map: TimelineMap }) {
  return map.stretches.slice(1).map((after, index) => {
    const before = map.stretches[index]!;
    return (
      <div
        key={after.column}
        className="absolute inset-y-0 flex items-center justify-center overflow-hidden rounded bg-grey-soft text-center text-[0.6875rem] leading-3 text-grey"
        style={across(map, before.column + before.columns + 1, after.column - 1)}
      >
        <span className="@max-xl:sr-only">
          {formatDuration(Date.parse(after.from) - Date.parse(before.to), 1)} idle
        </span>
      </div>
    );
  });
}

/** The first and the last time, and where there is room, the time at which work resumed. */
export function TimeAxis({ map }: { map: TimelineMap }) {
  const { zone } = useSite();
  const start = zoned(map.stretches[0]!.from, zone);
  const brief = (iso: string) => {
    const { date, clock } = zoned(iso, zone);
    return date === start.date ? clock : `${date} ${clock}`;
  };
  const labelled: TimelineMap["stretches"] = [];
  for (const stretch of map.stretches) {
    const isClear = stretch.column - (labelled.at(-1)?.column ?? 8) >= LABEL_COLUMNS;
    if (isClear && map.columns - stretch.column >= LABEL_COLUMNS * 1.5) labelled.push(stretch);
  }

  return (
    <div className="relative col-start-2 flex flex-wrap justify-between gap-x-2 py-1 tabular-nums">
      <span>{inFull(start)}</span>
      {labelled.map(({ column, from }) => (
        <span
          key={column}
          className="absolute @max-2xl:hidden"
          style={across(map, column, map.columns)}
        >
          {brief(from)}
        </span>
      ))}
      <span>{brief(map.stretches.at(-1)!.to)}</span>
    </div>
  );
}
