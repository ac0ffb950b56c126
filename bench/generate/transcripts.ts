import { appendFileSync, mkdirSync } from "node:fs";
import path from "node:path";
import { DAY_MS } from "@/lib/model/time";
import { jsonLines } from "@/scripts/demo/files";
import { DAYS, FIRST_DAY } from "./period";
import { FastRandom } from "./random";
import { Session } from "./session";

const MEAN_CALLS = 120;
const CALLS_PER_PROMPT = 12;
const CALLS_PER_SUBAGENT = 99;

export interface Transcripts {
  runs: number;
  calls: number;
  outputTokens: number;
}

/** Laid out as in Claude Code's own folder, where ccusage looks for them too. */
export function writeTranscripts(folder: string, bytes: number): Transcripts {
  const random = new FastRandom(20260102);
  const counts = { runs: 0, calls: 0, outputTokens: 0 };
  for (let written = 0; written < bytes;) {
    const session = new Session(random, FIRST_DAY + random.between(0, DAYS * DAY_MS));
    const calls = random.skewed(MEAN_CALLS);
    written += writeCalls(
      path.join(folder, "projects", `-srv-shop-${counts.runs % 12}`),
      session,
      calls,
    );
    counts.runs += 1;
    counts.calls += calls;
    counts.outputTokens += session.outputTokens;
  }
  return counts;
}

/** One session that goes on until its file has this size. */
export function writeLongTranscript(folder: string, bytes: number): Transcripts {
  const session = new Session(new FastRandom(20260106), FIRST_DAY);
  let calls = 0;
  for (let written = 0; written < bytes; calls += MEAN_CALLS) {
    written += writeCalls(folder, session, MEAN_CALLS);
  }
  return { runs: 1, calls, outputTokens: session.outputTokens };
}

/** One run for each number of calls. Gives their ids. */
export function writeRuns(folder: string, sizes: number[]): string[] {
  const random = new FastRandom(20260103);
  return sizes.map((calls) => {
    const session = new Session(random, FIRST_DAY, true);
    writeCalls(folder, session, calls);
    return session.id;
  });
}

/** As `writeRuns`, but each call is followed by a subagent with many more, which count too. */
export function writeRunsWithSubagents(folder: string, sizes: number[]): string[] {
  const random = new FastRandom(20260109);
  return sizes.map((calls) => {
    const session = new Session(random, FIRST_DAY, true);
    for (let made = 0; made < calls; made += 1 + CALLS_PER_SUBAGENT) {
      writeCalls(folder, session, 1);
      const below = path.join(folder, session.id, "subagents");
      writeCalls(below, session.subagent(), CALLS_PER_SUBAGENT);
    }
    return session.id;
  });
}

/** Gives how many bytes it added. */
export function writeCalls(folder: string, session: Session, calls: number): number {
  const turns = Array.from({ length: calls }, (_, index) =>
    jsonLines([...(index % CALLS_PER_PROMPT === 0 ? [session.prompt()] : []), ...session.call()]),
  );
  const bytes = Buffer.from(turns.join(""));
  mkdirSync(folder, { recursive: true });
  appendFileSync(path.join(folder, `${session.id}.jsonl`), bytes);
  return bytes.length;
}
