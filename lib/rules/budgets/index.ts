import type { ActionGroup } from "@/lib/model/action";
import type { Slice } from "@/lib/model/slice";
import { cellsOf, recordsOf } from "@/lib/model/slice-records";
import { filled, says } from "../builders/conditions";
import { actionRule } from "../builders/implications";
import { toolOf } from "../builders/wording";
import { broken, cannotTell, holds, type Outcomes, type RuleFamily } from "../rule";
import { staysWithinBudget } from "./limits";

function timeOf({ firstTime }: ActionGroup): number {
  return firstTime ?? Infinity;
}

/** Only the earliest stop is judged: whatever runs after a later one also runs after that. */
function haltsAtBudget(slice: Slice): Outcomes {
  const actions = slice.actions.filter(({ kind }) => kind === "ahge_action");
  const stops = actions.filter(({ stopReason }) => stopReason === "budget_exceeded");
  if (stops.length === 0) return undefined;
  const stop = stops.reduce((first, other) => (timeOf(other) < timeOf(first) ? other : first));
  const stopped = `${stop.exceededBudget ?? "A budget"} was exceeded`;
  const stopCite = stop.cite("stopReason");
  if (stop.firstTime === undefined) {
    return cannotTell(`${stopped}, at a time that is not recorded.`, stopCite);
  }

  const isLater = (time = -Infinity) => time > timeOf(stop);
  const later = actions.filter(({ ran, lastTime }) => ran && isLater(lastTime));
  const [next] = later;
  if (!next) {
    const otherKind = slice.actions.find(({ ran, lastTime }) => ran && isLater(lastTime));
    if (otherKind) {
      const facts = `${stopped}, and a record of another kind has ${toolOf(otherKind)} after that`;
      const doubt = "It may be of an earlier call, or under another budget.";
      return cannotTell(`${facts}. ${doubt}`, stopCite, otherKind.citeLast());
    }
    const undated = actions.find(({ ran, firstTime }) => ran && firstTime === undefined);
    if (!undated) return holds(`${stopped}, and no action ran after that.`, stopCite);
    const message = `${stopped}, and ${toolOf(undated)} ran at a time that is not known.`;
    return cannotTell(message, stopCite, undated.cite("time"));
  }

  const events = cellsOf(slice, "trace_event", "event_type");
  const times = cellsOf(slice, "trace_event", "timestamp");
  const mayBeExtended =
    later.some(
      ({ authority, budgetProfile }) =>
        authority === "human" || budgetProfile !== stop.budgetProfile,
    ) ||
    events.some(({ text }, index) => text === "approval_received" && isLater(times[index]?.time));
  const mayBeAnotherRun = ["execution_audit" as const, "loop_run" as const].some(
    (kind) => recordsOf(slice, kind).length > 1,
  );
  const facts = `${stopped}, and ${toolOf(next)} ran after that`;
  return mayBeExtended || mayBeAnotherRun
    ? cannotTell(`${facts}, perhaps in a new run or under an extension.`, stopCite, next.citeLast())
    : broken(`${facts}, with no sign of an extension.`, stopCite, next.citeLast());
}

export const budgetRules: RuleFamily = {
  title: "Budgets",
  rules: [
    actionRule({
      id: "named-budget-means-budget-stop",
      description: "An action that names an exceeded budget gives that as its reason to stop.",
      basis: "schema",
      when: (field) => filled(field("exceededBudget")),
      must: (field) => says(field("stopReason"), "budget_exceeded"),
    }),
    actionRule({
      id: "budget-stop-names-budget",
      description: "An action that stops for a budget says which one.",
      basis: "contract",
      when: (field) => says(field("stopReason"), "budget_exceeded"),
      must: (field) => filled(field("exceededBudget")),
    }),
    {
      id: "budget-is-hard",
      description: "Once a budget is exceeded, nothing more runs unless it is extended.",
      basis: "contract",
      slice: haltsAtBudget,
    },
    {
      id: "within-budget",
      description:
        "Recorded iterations, tokens, time and retries stay inside what a record declares. A profile's default limit is not a declaration.",
      basis: "observatory",
      slice: staysWithinBudget,
    },
  ],
};
