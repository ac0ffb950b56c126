import { type ComponentProps, useState } from "react";
import { DAY_MS } from "@/lib/model/time";
import { Menu } from "../ui/menu";
import { useFilters, useNavigation } from "../url/navigation";

const RECENT_DAYS = [1, 7, 30];

export function PeriodMenu() {
  const { filter } = useNavigation();
  const parameters = useFilters();
  const from = parameters.get("from") ?? "";
  const to = parameters.get("to") ?? "";
  const set = (from?: string, to?: string) => filter({ from, to, undated: undefined });

  return (
    <Menu label={describe(from, to)} isOn={from !== "" || to !== ""}>
      <button type="button" className="menu-item" onClick={() => set()}>
        Any time
      </button>
      {RECENT_DAYS.map((days) => (
        <button
          key={days}
          type="button"
          className="menu-item"
          onClick={() => set(addDays(new Date().toISOString(), 1 - days))}
        >
          {days === 1 ? "Today" : `The last ${days} days`}
        </button>
      ))}
      <DaysForm key={`${from} ${to}`} from={from} to={to} onApply={set} />
    </Menu>
  );
}

interface DaysFormProps {
  from: string;
  to: string;
  onApply(from: string, to: string): void;
}

/** The views take `[from, to)`. A reader thinks in first and last days, so the form does too. */
function DaysForm({ from, to, onApply }: DaysFormProps) {
  const [firstDay, lastDay] = [dayAt(Date.parse(from)), dayAt(Date.parse(to) - 1)];
  const [earliest, setEarliest] = useState(firstDay);
  return (
    <form
      className="mt-1 grid grid-cols-2 gap-2 border-t p-2"
      onSubmit={(event) => {
        event.preventDefault();
        const form = new FormData(event.currentTarget);
        const [first, last] = [String(form.get("first")), String(form.get("last"))];
        // An end that is left alone keeps its time of day.
        onApply(first === firstDay ? from : first, last === lastDay ? to : addDays(last, 1));
      }}
    >
      <DayInput
        name="first"
        label="First day, UTC"
        defaultValue={firstDay}
        onChange={(event) => setEarliest(event.target.value)}
      />
      <DayInput name="last" label="Last day, UTC" defaultValue={lastDay} min={earliest} />
      <button className="button col-span-2 justify-center">Apply</button>
    </form>
  );
}

function DayInput({ label, ...input }: { label: string } & ComponentProps<"input">) {
  return (
    <label className="text-xs text-muted">
      {label}
      <input type="date" max="9998-12-31" className="button w-full px-1.5 text-ink" {...input} />
    </label>
  );
}

function describe(from: string, to: string): string {
  if (from === "" && to === "") return "Any time";
  const zone = [from, to].some(isDay) ? " UTC" : "";
  if (to === "") return `From ${from}${zone}`;
  const end = isDay(to) ? addDays(to, -1) : to;
  if (from === "") return `Until ${end}${zone}`;
  return from === end ? `${from}${zone}` : `${from} to ${end}${zone}`;
}

function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text);
}

function addDays(day: string, days: number): string {
  return dayAt(Date.parse(day) + days * DAY_MS);
}

function dayAt(time: number): string {
  return Number.isNaN(time) ? "" : new Date(time).toISOString().slice(0, 10);
}
