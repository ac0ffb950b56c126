"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { KIND_NOUNS } from "@/lib/model/action-counts";
import { ACTION_KINDS } from "@/lib/model/vocabulary";
import { KINDS } from "../counts/action-kinds";
import { CountList } from "../counts/count-list";
import { useNavigation } from "../url/navigation";
import { setPlace, usePlace } from "../url/place";
import { href, type Query } from "../url/query";
import { WordBadge } from "../values/badge";
import { formatCount } from "../values/format";
import { type Bar, barsOf, type Day, leastDrawn, STACKED, totalOf } from "./bars";
import { BarsTable } from "./bars-table";

const StackedBars = dynamic(() => import("./stacked-bars"), { ssr: false });

interface Props {
  days: Day[];
  /** The filters under which the days were counted. */
  filters: Query;
  /** Stands beside the heading. */
  children?: ReactNode;
}

/** One kind of action at a time, since the kinds can describe the same call. */
export function ActionsOverTime({ days, filters, children }: Props) {
  const parameters = usePlace();
  const { open } = useNavigation();
  // The server is asked, since the page's links must carry the choice on.
  const choose = (chart: string) => open(href(location.pathname, { chart }, parameters));
  const kinds = ACTION_KINDS.filter((kind) => days.some((day) => day.kind === kind));
  const dated = days.filter(({ day }) => day !== "undated");
  const kind =
    kinds.find((each) => each === parameters.get("chart")) ?? fullestOf(dated) ?? kinds[0];
  if (!kind) return children && <div className="flex">{children}</div>;

  const ofKind = (day: Day) => day.kind === kind;
  const { unit, bars } = barsOf(dated.filter(ofKind), filters);
  const verdicts = STACKED.filter((verdict) => bars.some((bar) => bar.verdicts[verdict]));
  const rowsOf = ({ period }: Bar, verdict: string) =>
    href("/actions", { ...filters, ...period, kind, verdict });
  const drawn = { unit, bars, verdicts, rowsOf };
  const showsTable = parameters.has("table");
  const undated = days.find((day) => ofKind(day) && day.day === "undated");

  return (
    <section className="flex min-w-0 flex-col gap-2">
      <div className="card break-inside-avoid">
        <div className="flex flex-wrap items-center gap-2 border-b px-3 py-2">
          <h2 className="font-semibold">Actions per {unit}</h2>
          {kinds.map((each) => (
            <Switch key={each} isOn={each === kind} onClick={() => choose(each)}>
              {KINDS[each].heading}
            </Switch>
          ))}
          {children}
          <p className="ml-auto flex flex-wrap gap-1.5">
            {verdicts.map((verdict) => (
              <WordBadge key={verdict} word={verdict} />
            ))}
          </p>
          {bars.length > 0 && (
            <Switch isOn={showsTable} onClick={() => setPlace({ table: showsTable ? "" : "true" })}>
              Table
            </Switch>
          )}
        </div>
        {bars.length > 0 && (
          <div
            role="img"
            aria-label={`${KINDS[kind].heading} per UTC ${unit}, by verdict. Table gives the figures.`}
            className="h-44 overflow-x-clip px-2 py-1"
          >
            <StackedBars {...drawn} />
          </div>
        )}
        <Enlarged bars={bars} />
        {undated && <Undated day={undated} filters={filters} />}
      </div>
      {showsTable && bars.length > 0 && <BarsTable {...drawn} />}
    </section>
  );
}

/** The kind that is recorded on the most days makes the most useful first chart. */
function fullestOf(dated: Day[]) {
  const daysOf = (kind: string) => dated.filter((day) => day.kind === kind).length;
  return ACTION_KINDS.filter(daysOf).sort((a, b) => daysOf(b) - daysOf(a))[0];
}

function Switch(props: { isOn: boolean; onClick(): void; children: ReactNode }) {
  const { isOn, ...rest } = props;
  const className = `button ${isOn ? "" : "print:hidden"}`;
  return (
    <button type="button" className={className} data-on={isOn} aria-pressed={isOn} {...rest} />
  );
}

function Enlarged({ bars }: { bars: Bar[] }) {
  const least = leastDrawn(bars);
  const counts = bars.flatMap(({ verdicts }) => Object.values(verdicts));
  if (!counts.some((count) => count < least)) return null;
  return (
    <p className="px-3 pb-2 text-xs text-muted">
      A count under {formatCount(least)} is drawn at that height, so that it can be seen.
    </p>
  );
}

function Undated({ day: { kind, verdicts }, filters }: { day: Day; filters: Query }) {
  const count = totalOf(verdicts);
  const target = href("/actions", { ...filters, kind, undated: "true" });
  return (
    <p className="px-3 py-2 text-muted">
      Not drawn, for lack of a time:{" "}
      <CountList counts={[{ count, noun: KIND_NOUNS[kind], href: target }]} />.
    </p>
  );
}
