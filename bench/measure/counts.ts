import { deepStrictEqual, strictEqual } from "node:assert";
import { valueOf } from "@/lib/model/field";
import type { ResultOf } from "@/lib/views/core/view";
import type { overview } from "@/lib/views/overview";
import type { runs } from "@/lib/views/runs/runs";
import type { usage } from "@/lib/views/usage/usage";
import type { Data } from "../bench";
import type { Decisions } from "../generate/decisions";
import type { Governance } from "../generate/governance";
import type { Transcripts } from "../generate/transcripts";
import { exported } from "./commands";
import { report } from "./figures";

/** A fast wrong answer is worth nothing, so a difference ends the benchmark. */
export function checkGovernance({ database, counts }: Data<Governance>): void {
  const stored = exported<ResultOf<typeof overview>>(database, "overview");
  const tools = exported<ResultOf<typeof usage>>(database, "usage?by=tool").items;
  const breaches = "actions?rule=commit-needs-authorisation&result=broken&limit=1";
  const counted = {
    actions: stored.actions.ahge_action,
    unlinked: stored.unlinked_actions.ahge_action ?? 0,
    slices: stored.slices,
    byTool: Object.fromEntries(tools.map(({ name, actions }) => [name, actions.ahge_action])),
    committedWithoutLeave: exported<{ total: number }>(database, breaches).total,
  };
  deepStrictEqual(counted, counts);
  report("counts against the generator's", "equal");
}

export function checkTranscripts({ database, counts }: Data<Transcripts>): void {
  const counted = { runs: 0, calls: 0, outputTokens: 0 };
  // All at once, they can be more than a string holds.
  for (let cursor: string | null = ""; cursor !== null;) {
    const page: ResultOf<typeof runs> = exported(database, `runs?limit=1000&cursor=${cursor}`);
    for (const run of page.items) {
      counted.runs += 1;
      counted.calls += valueOf(run.tool_calls) ?? NaN;
      counted.outputTokens += valueOf(run.output_tokens) ?? NaN;
    }
    cursor = page.next;
  }
  deepStrictEqual(counted, counts);
  report("counts against the generator's", "equal");
}

export function checkDecisions({ database, counts }: Data<Decisions>): void {
  const total = (view: string) => exported<{ total: number }>(database, `${view}&limit=1`).total;
  const { ofEachKind, ...parts } = counts;
  for (const list of ["routes?", "admissions?", "receipts?", "evaluations?"]) {
    strictEqual(total(list), ofEachKind);
  }
  const counted = {
    directRoutes: total("routes?mode=direct"),
    blockedAdmissions: total("admissions?expected_status=blocked"),
    acceptedObservations: total("evaluations?accepted=true"),
  };
  deepStrictEqual(counted, parts);
  report("counts against the generator's", "equal");
}
