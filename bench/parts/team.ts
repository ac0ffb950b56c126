import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { valueOf } from "@/lib/model/field";
import type { ResultOf } from "@/lib/views/core/view";
import type { run } from "@/lib/views/runs/run";
import { type Bench, removeDatabase } from "../bench";
import { LATER } from "../generate/period";
import { FastRandom } from "../generate/random";
import { Session } from "../generate/session";
import { writeCalls } from "../generate/transcripts";
import { ingest } from "../measure/commands";
import { inMegabytes, percentile, report, reportWait } from "../measure/figures";
import { bytesWrittenByIngester } from "../measure/ingester";
import { withServer } from "../measure/requests";

const MEAN_PAUSE_MS = 5000;
const POLL_MS = 100;
const LONGEST_WAIT_MS = 60_000;

/** A run that is under way. Each has its own source of chance, since they take turns in any order. */
class Member {
  private readonly random: FastRandom;
  private readonly session: Session;
  calls: number;

  constructor(
    private readonly folder: string,
    seed: number,
    meanCalls: number,
  ) {
    this.random = new FastRandom(seed);
    this.session = new Session(this.random, LATER);
    this.calls = this.random.skewed(meanCalls);
    writeCalls(folder, this.session, this.calls);
  }

  /** Gives the seconds until the API had each of its further calls. */
  async work(origin: string, calls: number): Promise<number[]> {
    const waits: number[] = [];
    while (waits.length < calls) {
      await sleep(this.random.between(0, 2 * MEAN_PAUSE_MS));
      writeCalls(this.folder, this.session, 1);
      this.calls += 1;
      waits.push(await this.untilCounted(origin));
    }
    return waits;
  }

  private async untilCounted(origin: string): Promise<number> {
    const start = performance.now();
    for (;;) {
      const answer = await fetch(`${origin}/api/runs/${this.session.id}`);
      const { tool_calls } = (await answer.json()) as ResultOf<typeof run>;
      const waited = performance.now() - start;
      if (valueOf(tool_calls) === this.calls) return waited / 1000;
      if (waited > LONGEST_WAIT_MS) throw new Error(`${this.session.id} lacks a call`);
      await sleep(POLL_MS);
    }
  }
}

/** Many runs that grow at once under a watch, in the store of linked runs. */
export async function measureTeam(bench: Bench): Promise<void> {
  const { members, meanCalls, moreCalls } = bench.size.team;
  const folder = bench.path("team");
  rmSync(folder, { recursive: true, force: true });
  const seeds = new FastRandom(20260110);
  const team = Array.from(
    { length: members },
    () => new Member(folder, seeds.between(1, 2 ** 30), meanCalls),
  );
  const calls = team.reduce((sum, member) => sum + member.calls, 0);
  const database = bench.storedCopy(bench.linkedRuns(), "team.db");
  ingest(folder, database);

  await withServer([folder, "--watch", "--db", database], async (origin, server) => {
    const waits = (await Promise.all(team.map((member) => member.work(origin, moreCalls)))).flat();
    const what = `${members} growing runs of ${calls} calls in all`;
    reportWait(`${what}, the slowest of ${waits.length} more`, percentile(waits, 1));
    const written = bytesWrittenByIngester(server);
    if (written !== undefined) report("written to disk for those", inMegabytes(written));
  });
  removeDatabase(database);
}
