import type { CSSProperties } from "react";
import { plural } from "@/lib/model/printable";
import { useSite } from "../shell/site";
import { rowKeys } from "../table/row-keys";
import { useApi } from "../ui/use-api";
import { href } from "../url/query";
import { Term } from "../values/term";
import { formatCount } from "../values/format";
import type { TimelineColumn } from "./columns";
import { EntryRow } from "./entry-row";
import { Minimap } from "./minimap";
import { useEntries } from "./use-entries";
import { useEntrySelection } from "./use-entry-selection";
import { useVirtualRows } from "./use-virtual-rows";
import type { TimelineMap, TimelineWindow } from "./window";

interface Props {
  filters: string;
  first: TimelineWindow;
  columns: TimelineColumn[];
  map?: TimelineMap;
  laneNames?: [string, string][];
}

export function EntryList({ filters, first, columns, map: rendered, laneNames }: Props) {
  const { zone } = useSite();
  const project = new URLSearchParams(filters).get("project") ?? undefined;
  const entries = useEntries(filters, first);
  const { total } = entries;
  const selection = useEntrySelection(entries);
  const { selected, select } = selection;
  const { attach, indexes, above, below, inView } = useVirtualRows(entries, selection);
  const keys = rowKeys(
    indexes.map((index) => entries.at(index)?.id),
    indexes[0],
  );

  // The list can run ahead of the page, as under a paused refresh, and its map must keep up.
  const isAhead = total !== first.total;
  const later = useApi<TimelineMap>(isAhead ? href("/api/minimap", {}, filters) : undefined, total);
  const map = (isAhead && later.result) || rendered;

  return (
    <div className="card @container overflow-hidden">
      <Minimap map={map} laneNames={laneNames} inView={inView} onPick={select} />
      <div
        ref={attach}
        role="group"
        aria-label="Entries"
        tabIndex={0}
        className={`scrolls-sideways scroll-pt-7 overflow-y-auto border-t -outline-offset-2 [overflow-anchor:none] ${inView ? "not-print:max-h-[75dvh]" : ""}`}
      >
        <table
          aria-label="Timeline"
          aria-rowcount={total + 1}
          style={{ "--number": `${formatCount(total).length + 3}ch` } as CSSProperties}
          className="data-table min-w-[max(50rem,47rem+var(--number))] table-fixed print:min-w-0 print:table-auto"
        >
          <thead className="sticky top-0 z-10">
            <tr>
              <th className="numeric w-(--number)">#</th>
              <th className="w-31 truncate">Time, {zone}</th>
              {columns.map(({ id, header, term, width, layout = "" }) => (
                <th key={id} className={`${width} ${layout}`}>
                  {term ? <Term name={term}>{header}</Term> : header}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            <Spacer height={above} />
            {indexes.map((index, position) => (
              <EntryRow
                key={keys[position]}
                index={index}
                entry={entries.at(index)}
                columns={columns}
                project={project}
                isSelected={index === selected}
              />
            ))}
            <Spacer height={below} />
          </tbody>
        </table>
      </div>
      <p className="border-t bg-shade px-2.5 py-1 text-xs text-muted">
        {plural(total, "entry", "entries")}
        {Boolean(map?.undated) && ` · ${formatCount(map?.undated ?? 0)} with no time, listed last`}
        {indexes.length < total && (
          <span className="not-print:hidden">; only those on screen are printed</span>
        )}
        {entries.failure && (
          <>
            <span role="alert">. Some cannot be shown: {entries.failure}</span>
            <button type="button" className="button ml-2 min-h-6" onClick={entries.fetchAgain}>
              Try again
            </button>
          </>
        )}
      </p>
    </div>
  );
}

/** Takes the room of the rows that are not rendered. */
function Spacer({ height }: { height: number }) {
  return height > 0 && <tr aria-hidden style={{ height }} className="border-0! print:hidden" />;
}
