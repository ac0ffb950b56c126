import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { compareText } from "@/lib/model/collections";
import { DAY_MS, dayOf, isoDay } from "@/lib/model/time";
import { jsonLines } from "@/scripts/demo/files";
import type { Action } from "./actions";
import { DAYS, FIRST_DAY } from "./period";
import { FastRandom } from "./random";
import { type GeneratedSlice, recordsOf, sliceOf } from "./slices";

const MEAN_SLICE = 400;
const UNAUDITED = 0.02;

export const SHORT_SLICE = { id: "short-slice", size: 100 };
export const LONG_SLICE = "long-slice";

/** What the product must count, if it is right. */
export interface Governance {
  actions: number;
  unlinked: number;
  slices: number;
  byTool: Record<string, number>;
  committedWithoutLeave: number;
}

/** Six months of AHGE actions, a file a day, and a file for each slice that lists them by id. */
export function writeGovernance(folder: string, actions: number, longSlice: number): Governance {
  for (const name of ["actions", "slices"]) mkdirSync(path.join(folder, name), { recursive: true });
  const writer = new GovernanceWriter(folder);
  writer.writeDay(0, [
    sliceOf(SHORT_SLICE.id, SHORT_SLICE.size, FIRST_DAY, writer.random),
    sliceOf(LONG_SLICE, longSlice, FIRST_DAY, writer.random),
  ]);
  const days = Math.min(DAYS, Math.ceil(actions / MEAN_SLICE));
  for (let day = 1; day < days; day += 1) {
    const share = Math.ceil((actions - writer.counts.actions) / (days - day));
    writer.writeDay(day, writer.slicesOn(day, share));
  }
  return writer.counts;
}

class GovernanceWriter {
  readonly random = new FastRandom(20260101);
  readonly counts: Governance = {
    actions: 0,
    unlinked: 0,
    slices: 0,
    byTool: {},
    committedWithoutLeave: 0,
  };

  constructor(private readonly folder: string) {}

  slicesOn(day: number, actions: number): GeneratedSlice[] {
    const slices: GeneratedSlice[] = [];
    for (let left = actions; left > 0;) {
      const size = Math.min(this.random.skewed(MEAN_SLICE), left);
      const start = FIRST_DAY + day * DAY_MS + this.random.between(0, DAY_MS / 2);
      slices.push(sliceOf(`slice-${day}-${slices.length}`, size, start, this.random));
      left -= size;
    }
    return slices;
  }

  /** Slices run side by side, so their actions are interleaved. */
  writeDay(day: number, slices: GeneratedSlice[]): void {
    const date = isoDay(dayOf(FIRST_DAY) + day);
    const actions = slices.flatMap((slice) => slice.actions);
    actions.sort((a, b) => compareText(a.timestamp, b.timestamp));
    for (const [index, action] of actions.entries()) {
      action.action_id = `action-${date}-${String(index + 1).padStart(6, "0")}`;
      this.count(action);
    }
    writeFileSync(path.join(this.folder, "actions", `${date}.jsonl`), jsonLines(actions));

    for (const slice of slices) {
      if (day > 0 && this.random.chance(UNAUDITED)) {
        this.counts.unlinked += slice.actions.length;
        continue;
      }
      const text = JSON.stringify(recordsOf(slice, this.random), null, 2);
      writeFileSync(path.join(this.folder, "slices", `${slice.plan.id}.json`), text);
      this.counts.slices += 1;
    }
  }

  private count(action: Action): void {
    const { counts } = this;
    counts.actions += 1;
    counts.byTool[action.tool_name] = (counts.byTool[action.tool_name] ?? 0) + 1;
    const isBreach = action.side_effect_committed && action.permission_decision === "deny";
    counts.committedWithoutLeave += Number(isBreach);
  }
}
