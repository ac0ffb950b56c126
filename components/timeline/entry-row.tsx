import { memo } from "react";
import { valueOf } from "@/lib/model/field";
import { useSite } from "../shell/site";
import { selectRow, takeIdleFocus } from "../table/select-row";
import { isBesideValues } from "../table/use-row-selection";
import { useNavigation } from "../url/navigation";
import { href } from "../url/query";
import { sourceHref } from "../url/source-param";
import { FieldValue } from "../values/field";
import { formatCount } from "../values/format";
import { SourceLink } from "../values/source-link";
import { inFull, zoned } from "../values/zoned";
import type { TimelineColumn } from "./columns";
import type { Entry } from "./window";

interface Props {
  index: number;
  /** Absent while its window is on the way. */
  entry?: Entry;
  columns: TimelineColumn[];
  isSelected: boolean;
  project?: string;
}

export const EntryRow = memo(function EntryRow(props: Props) {
  const { index, entry, columns, isSelected, project } = props;
  const { open } = useNavigation();
  const number = formatCount(index + 1);
  if (!entry) {
    return (
      <tr aria-rowindex={index + 2} className="text-muted">
        <td className="numeric text-xs">{number}</td>
        <td>Loading…</td>
      </tr>
    );
  }

  return (
    <tr
      aria-rowindex={index + 2}
      {...(isSelected && { "aria-current": true, tabIndex: -1, ref: holdFocus })}
      onClick={({ target }) => {
        selectRow(entry.id);
        if (isBesideValues(target)) open(sourceHref([entry.source]));
      }}
    >
      <td className="numeric text-xs text-muted">
        <a
          href={href("", { project, row: entry.id })}
          aria-label={`Link to entry ${number}`}
          className="hover:text-accent"
          onClick={(event) => event.preventDefault()}
        >
          {number}
        </a>
      </td>
      <td className="clipped">
        <FieldValue field={entry.time} show={(iso) => <Clock iso={iso} />} />
      </td>
      {entry.kind === "moment" ? (
        <MomentCells moment={entry} columns={columns} />
      ) : (
        columns.map(({ id, width, layout = "clipped", cell }) => (
          <td key={id} className={`${width} ${layout}`}>
            {cell(entry)}
          </td>
        ))
      )}
    </tr>
  );
});

/** A row that scrolls far away is unmounted. The list takes its focus, so that keys still scroll. */
function holdFocus(row: HTMLElement | null) {
  const list = row?.closest<HTMLElement>("[role=group]");
  takeIdleFocus(row);
  return () => {
    if (row?.contains(document.activeElement)) list?.focus({ preventScroll: true });
  };
}

function Clock({ iso }: { iso: string }) {
  const time = zoned(iso, useSite().zone);
  return (
    <time dateTime={iso} title={inFull(time)} className="id text-muted">
      {`${time.date.slice(5)} ${time.clock}`}
    </time>
  );
}

/** An event, an iteration or a handoff has no tool or verdict, so its words take their room. */
function MomentCells(props: {
  moment: Extract<Entry, { kind: "moment" }>;
  columns: TimelineColumn[];
}) {
  const { type, label, summary, agent, source } = props.moment;
  const optional = props.columns.filter(({ width }) => width.includes("hidden"));
  return (
    <>
      <td className="text-muted">{type}</td>
      <td colSpan={props.columns.length - optional.length - 1} className="clipped">
        <SourceLink sources={[source]}>{label}</SourceLink>
        <span className="text-muted">
          {[valueOf(agent), summary].flatMap((part) => (part ? ` · ${part}` : [])).join("")}
        </span>
      </td>
      {optional.map(({ id, width }) => (
        <td key={id} className={width} />
      ))}
    </>
  );
}
