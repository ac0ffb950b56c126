const COUNT = new Intl.NumberFormat("en-US", { maximumFractionDigits: 20 });
const MONEY = new Intl.NumberFormat("en-US", {
  minimumFractionDigits: 2,
  maximumFractionDigits: 6,
});

export function formatCount(count: number): string {
  return COUNT.format(count);
}

export function formatMoney(amount: number, currency?: string): string {
  // Rounding must not turn a cost into no cost.
  const figure = amount > 0 && amount < 1e-6 ? COUNT.format(amount) : MONEY.format(amount);
  return currency ? `${figure} ${currency}` : figure;
}

/** In its largest units: `850 ms`, `4.2 s`, `42 min 18 s`, `3 d 4 h`. */
export function formatDuration(milliseconds: number, units = 2): string {
  if (milliseconds < 1000) return `${Number(milliseconds.toFixed(1))} ms`;
  if (milliseconds < 60_000) return `${Number((milliseconds / 1000).toFixed(1))} s`;
  const seconds = Math.round(milliseconds / 1000);
  const parts = [
    [Math.floor(seconds / 86_400), "d"],
    [Math.floor(seconds / 3600) % 24, "h"],
    [Math.floor(seconds / 60) % 60, "min"],
    [seconds % 60, "s"],
  ] as const;
  const largest = parts.findIndex(([amount]) => amount > 0);
  return parts
    .slice(largest, largest + units)
    .flatMap(([amount, unit]) => (amount > 0 ? `${formatCount(amount)} ${unit}` : []))
    .join(" ");
}

/** With nothing rounded away, so that two durations that differ also read differently. */
export function formatExactDuration(seconds: number): string {
  const rest = seconds % 60;
  const minutes = seconds < 60 ? "" : formatDuration((seconds - rest) * 1000, Infinity);
  return minutes && rest === 0 ? minutes : `${minutes} ${Number(rest.toFixed(6))} s`.trimStart();
}

/** A name of ours as words: `human_review` is "Human review". Never for a record's own values. */
export function labelOf(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

/** The file and its folder, which is enough to tell files apart at a glance. */
export function shortPath(path: string, folders = 1): string {
  return path
    .split(/[\\/]/)
    .slice(-1 - folders)
    .join("/");
}
