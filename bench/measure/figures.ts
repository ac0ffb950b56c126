export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}

/** The run that took the median time. */
export function medianRun<Run extends { seconds: number }>(repeats: number, run: () => Run): Run {
  const runs = Array.from({ length: repeats }, run).sort((a, b) => a.seconds - b.seconds);
  return runs[Math.floor(repeats / 2)]!;
}

export const inSeconds = (seconds: number) => `${seconds.toFixed(seconds < 10 ? 2 : 1)} s`;
export const inMilliseconds = (milliseconds: number) => `${milliseconds.toFixed(0)} ms`;
export const inMegabytes = (bytes: number) => `${(bytes / 1e6).toFixed(0)} MB`;

export function report(what: string, figure: string, remark = ""): void {
  console.log(`  ${what.padEnd(64)} ${figure.padStart(10)}  ${remark}`.trimEnd());
}

/** A ratio, beside the most that it should be. */
export function reportRatio(what: string, ratio: number, most?: number): void {
  const remark = most === undefined ? "" : verdict(ratio <= most, `${most} ×`);
  report(what, `${ratio.toFixed(2)} ×`, remark);
}

export function reportPeak(what: string, bytes: number): void {
  report(`${what}, peak memory`, inMegabytes(bytes), verdict(bytes <= 512e6, "512 MB"));
}

export function reportWait(what: string, seconds: number): void {
  report(what, inSeconds(seconds), verdict(seconds <= 2, "2 s"));
}

function verdict(isMet: boolean, most: string): string {
  return `${isMet ? "meets" : "MISSES"} the target of at most ${most}`;
}
