import { unique } from "@/lib/model/collections";
import { auditOf, eventOf, loopStateOf } from "@/scripts/demo/execution";
import { contractOf, orchestrationOf, selectionOf } from "@/scripts/demo/plan";
import { type DemoSlice, SLICES } from "@/scripts/demo/slices";
import { type Action, actionOf, type Tool, TOOLS } from "./actions";
import type { FastRandom } from "./random";

export const TEMPLATES = SLICES.filter(
  (slice) => slice.flaws.length === 0 && slice.agents.length > 0,
);
const TOOLS_PER_SLICE = 8;

export interface GeneratedSlice {
  plan: DemoSlice;
  allowed: Tool[];
  actions: Action[];
}

export function sliceOf(id: string, size: number, start: number, random: FastRandom) {
  const plan = { ...random.pick(TEMPLATES), id, number: id };
  const used = unique(Array.from({ length: TOOLS_PER_SLICE }, () => random.pick(TOOLS)));
  const longestPause = Math.min(20_000, Math.ceil(20_000_000 / size));
  let time = start;
  const actions = Array.from({ length: size }, () => {
    time += random.between(1, longestPause);
    return actionOf(random.pick(used), time, random);
  });
  const allowed = random.chance(0.05) ? used.slice(1) : used;
  return { plan, allowed, actions } satisfies GeneratedSlice;
}

/** Its selection, contracts, audit and review. The actions must have their ids by now. */
export function recordsOf({ plan, allowed, actions }: GeneratedSlice, random: FastRandom) {
  const ends = [actions[0]!, actions.at(-1)!];
  const ran = actions.filter((action) => action.observation_status === "success");
  const audit = {
    ...auditOf(plan, ends as Parameters<typeof auditOf>[1], `${plan.id}.json`, random),
    tool_used: unique(ran.map((action) => action.tool_name)),
    governance_record_refs: actions.map((action) => action.action_id),
  };
  const tools = allowed.map(({ name, permission }) => ({ name, permission }));
  const records: object[] = [
    { execution_pattern_selection: selectionOf(plan) },
    ...plan.agents.map((agent) => ({
      agent_harness_contract: { ...contractOf(plan, agent), allowed_tools: tools },
    })),
    { execution_audit_extension: audit },
  ];
  if (plan.vehicle === "loop") records.push({ loop_state: loopStateOf(plan, ends[1]!.timestamp) });
  if (plan.vehicle === "orchestrated_workflow") {
    const contract = orchestrationOf(plan);
    const safety = { ...contract.safety, allowed_tools: allowed.map(({ name }) => name) };
    const budget = { ...contract.budget, max_runtime: "4h" };
    records.push({ orchestration_contract: { ...contract, safety, budget } });
  }
  if (plan.needsReview && random.chance(0.9)) {
    const review = eventOf(plan, "human_review.completed", ends[1]!.timestamp, "It was accepted.");
    records.push({ visual_ops_event: review });
  }
  return records;
}
