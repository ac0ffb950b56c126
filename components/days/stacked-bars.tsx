import { Bar as Bars, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from "recharts";
import { useNavigation } from "../url/navigation";
import { markColour, WordBadge } from "../values/badge";
import { formatCount } from "../values/format";
import { type Bar, leastDrawn, type Stacked } from "./bars";

export interface BarsProps {
  unit: string;
  bars: Bar[];
  verdicts: Stacked[];
  rowsOf(bar: Bar, verdict: Stacked): string;
}

const AXIS = {
  axisLine: false,
  tickLine: false,
  tick: { fill: "var(--color-muted)", fontSize: 11 },
};

const TICKS: Record<string, Intl.DateTimeFormatOptions> = {
  day: { day: "numeric", month: "short" },
  week: { day: "numeric", month: "short", year: "numeric" },
  month: { month: "short", year: "numeric" },
  year: { year: "numeric" },
};

/** The only module that loads Recharts. */
export default function StackedBars({ unit, bars, verdicts, rowsOf }: BarsProps) {
  const { open } = useNavigation();
  const ticks = new Intl.DateTimeFormat("en-GB", { ...TICKS[unit], timeZone: "UTC" });
  const least = leastDrawn(bars);
  const heightOf = (count = 0) => count && Math.max(count, least);
  return (
    <BarChart
      responsive
      width="100%"
      height="100%"
      data={bars}
      margin={{ top: 8, right: 4 }}
      barCategoryGap="10%"
      maxBarSize={48}
      accessibilityLayer={false}
    >
      <CartesianGrid vertical={false} stroke="var(--color-line)" />
      <XAxis
        {...AXIS}
        dataKey="start"
        height={22}
        minTickGap={56}
        interval="equidistantPreserveStart"
        tickFormatter={(start: string) => ticks.format(new Date(start))}
      />
      <YAxis
        {...AXIS}
        width="auto"
        tickCount={3}
        allowDecimals={false}
        tickFormatter={formatCount}
      />
      <Tooltip
        isAnimationActive={false}
        cursor={{ fill: "var(--color-grey-soft)" }}
        content={({ label }) => <Counts bar={bars.find(({ start }) => start === label)} />}
      />
      {verdicts.map((verdict) => (
        <Bars
          key={verdict}
          stackId="verdicts"
          dataKey={(bar: Bar) => heightOf(bar.verdicts[verdict])}
          fill={markColour(verdict)}
          stroke="var(--color-panel)"
          strokeWidth={0.5}
          cursor="pointer"
          isAnimationActive={false}
          onClick={({ payload }) => open(rowsOf(payload as Bar, verdict))}
        />
      ))}
    </BarChart>
  );
}

function Counts({ bar }: { bar?: Bar }) {
  if (!bar) return null;
  const counts = Object.entries(bar.verdicts);
  return (
    <div className="card flex flex-col gap-1 p-2 text-xs shadow-lg">
      <p className="id">{bar.start}</p>
      {counts.map(([verdict, count]) => (
        <p key={verdict} className="flex justify-between gap-3 tabular-nums">
          <WordBadge word={verdict} /> {formatCount(count)}
        </p>
      ))}
      {counts.length === 0 && <p className="text-muted">none recorded</p>}
    </div>
  );
}
