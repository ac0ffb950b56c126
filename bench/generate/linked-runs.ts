import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { stringify } from "yaml";
import { DAY_MS } from "@/lib/model/time";
import { contractOf, selectionOf } from "@/scripts/demo/plan";
import { eventOf } from "@/scripts/demo/execution";
import { DAYS, FIRST_DAY } from "./period";
import { FastRandom } from "./random";
import { Session } from "./session";
import { TEMPLATES } from "./slices";
import { type Transcripts, writeCalls } from "./transcripts";

const MEAN_CALLS = 6;
const SESSIONS_PER_SLICE = 2;
const ALIASES = { file_read: ["Read", "Grep", "Glob"], file_edit: ["Edit", "Write"] };

/**
 * Six months of short sessions with a subagent each, all in slices. Every other slice refers to
 * its sessions, and `observatory.yaml` lists the rest.
 */
export function writeLinkedRuns(folder: string, runs: number): Transcripts {
  const random = new FastRandom(20260107);
  const counts = { runs: 0, calls: 0, outputTokens: 0 };
  const listed: { run: string; slice: string }[] = [];
  const write = (session: Session, ...place: string[]) => {
    const calls = random.skewed(MEAN_CALLS);
    writeCalls(path.join(folder, "projects", "-srv-shop", ...place), session, calls);
    counts.runs += 1;
    counts.calls += calls;
    counts.outputTokens += session.outputTokens;
  };

  mkdirSync(path.join(folder, "slices"), { recursive: true });
  for (let number = 0; counts.runs < runs; number += 1) {
    const slice = `slice-${number}`;
    const start = FIRST_DAY + Math.floor((counts.runs / runs) * DAYS * DAY_MS);
    const ids = Array.from({ length: SESSIONS_PER_SLICE }, () => {
      const session = new Session(random, start, true);
      write(session);
      write(session.subagent(), session.id, "subagents");
      return session.id;
    });
    const refers = number % 2 === 0;
    if (!refers) listed.push(...ids.map((run) => ({ run, slice })));
    const records = recordsOf(slice, start, refers ? ids : [], random);
    writeFileSync(path.join(folder, "slices", `${slice}.json`), JSON.stringify(records, null, 2));
  }
  const config = stringify({ runs: listed, tool_aliases: ALIASES });
  writeFileSync(path.join(folder, "observatory.yaml"), config);
  return counts;
}

function recordsOf(id: string, start: number, runs: string[], random: FastRandom): object[] {
  const plan = { ...random.pick(TEMPLATES), id, number: id };
  const time = new Date(start).toISOString();
  const review = eventOf(plan, "human_review.completed", time, "It was accepted.");
  const references = runs.map((ref) => ({ kind: "transcript", ref }));
  return [
    { execution_pattern_selection: selectionOf(plan) },
    ...plan.agents.map((agent) => ({ agent_harness_contract: contractOf(plan, agent) })),
    { visual_ops_event: { ...review, source_refs: [...review.source_refs, ...references] } },
  ];
}
