import { compareText } from "@/lib/model/collections";
import type { LogFacts, UsageFact } from "@/lib/model/log-facts";
import { LOG_SOURCES, type LogSource } from "@/lib/model/log-sources";
import type { LogLine } from "@/lib/model/run";
import { type Cite, cite } from "@/lib/model/source";

/** A log line while it is being placed. Traces and replays change where it counts. */
export interface Entry {
  row: number;
  file: string;
  line: number;
  shift: number;
  time?: number;
  facts: LogFacts;
  source: LogSource;
  /** The conversation within which two logs can describe the same work. */
  session: string;
  /** The run whose log holds the line. */
  holder: string;
  /** The run that it counts for: another one where the holder only replays it. */
  run: string;
  parent?: string;
  /** On a span, less the tokens or the cost that its descendants report too. */
  usage?: UsageFact;
  isOrphan?: boolean;
  /** Set on an agent span that starts a child run. */
  isSubagent?: boolean;
  /** The child run under a tool span. */
  child?: string;
}

/** Something counted, with the line that first states it. */
export interface Counted {
  entry: Entry;
}

export function entriesOf(lines: Iterable<LogLine>): Entry[] {
  const entries = Array.from(lines, ({ row, file, line, shift, time, facts: stored }): Entry => {
    const facts = stored as LogFacts;
    const { session = "", child, usage } = facts;
    const run = child ?? session;
    const parent = child === undefined ? facts.parent : session;
    const source = LOG_SOURCES[facts.log];
    return {
      row,
      file,
      line,
      shift,
      time,
      facts,
      source,
      session,
      holder: run,
      run,
      parent,
      usage,
    };
  });
  return entries.sort(compareLines);
}

/** One line of OTLP holds many records, whose order must not be left to their row numbers. */
function compareLines(a: Entry, b: Entry): number {
  return (
    compareText(a.file, b.file) ||
    a.line - b.line ||
    (a.time ?? 0) - (b.time ?? 0) ||
    a.shift - b.shift ||
    a.row - b.row
  );
}

export function isReplay(entry: Entry): boolean {
  return entry.run !== entry.holder;
}

/** The order in which lines get to stand for what they state: fuller logs and originals first. */
export function byStanding(a: Entry, b: Entry): number {
  return a.source.tier - b.source.tier || Number(isReplay(a)) - Number(isReplay(b));
}

export function citeTime(entry: Entry): Cite {
  return cite(entry.row, entry.facts.timeAt ?? "/timestamp");
}
