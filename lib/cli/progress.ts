import { SingleBar } from "cli-progress";
import type { IngestSummary } from "@/lib/ingest/summary";
import { grouped, plural } from "@/lib/model/printable";
import type { Progress } from "@/lib/model/progress";
import { say } from "./output";

/** Without `linewrap` the bar switches the terminal's wrapping off, and Ctrl-C leaves it off. */
const STYLE = { clearOnComplete: true, linewrap: true };

/** A bar on a terminal. Elsewhere only a wait for the lock is told. */
export class ProgressBar {
  private bar?: SingleBar;
  private format?: string;

  constructor(private readonly database: string) {}

  report = ({ phase, done, total }: Progress): void => {
    if (phase === "waiting") return say(`${this.database}: another ingest holds the lock; waiting`);
    if (!process.stderr.isTTY) return;
    const format = total > 0 ? `${phase} {bar} {percentage}%` : `${phase}…`;
    // A new bar is drawn at once, while an update may wait for a timer until a long step ends.
    if (!this.bar || format !== this.format) {
      this.stop();
      [this.bar, this.format] = [new SingleBar({ ...STYLE, format }), format];
      this.bar.start(total, done);
    }
    this.bar.setTotal(total);
    this.bar.update(done);
  };

  stop(): void {
    this.bar?.stop();
    this.bar = undefined;
  }
}

export function sayProblems({ problems }: IngestSummary): void {
  for (const { file, line, message } of problems) say(`${file}:${line}: ${message}`);
}

export function saySummary({ files, records, passed_over }: IngestSummary): void {
  for (const file of passed_over) say(`${file}: a binary file; passed over`);
  const listed = (counts: object) =>
    Object.entries(counts)
      .filter(([, count], index) => count > 0 || index === 0)
      .map(([state, count]) => `${grouped(count)} ${state}`)
      .join(", ");
  const total = files.read + files.unchanged + files.unrecognised + files.unreadable;
  say(`${plural(total, "file")}: ${listed(files)}. Records: ${listed(records)}.`);
}
