import type { Cell } from "@/lib/model/cell";
import { isOneOf } from "@/lib/model/collections";
import { gateKindsOf } from "@/lib/model/gate";
import { inWords } from "@/lib/model/in-words";
import type { Slice } from "@/lib/model/slice";
import {
  allIn,
  cellsOf,
  isRejected,
  recordsOf,
  selected,
  statementsAbout,
} from "@/lib/model/slice-records";
import { LOOP_PATTERNS } from "@/lib/model/vocabulary";
import { all, any, bounded, type Condition, everyEntry, is, named } from "./builders/conditions";
import { evidenceOutcome } from "./builders/evidence";
import { recordRule } from "./builders/implications";
import { iterationLimits } from "./builders/iterations";
import { some, stated } from "./builders/wording";
import { broken, cannotTell, holds, type Outcomes, type RuleFamily } from "./rule";

const kinds = ["loop_state" as const];

type Precondition = [name: string, Condition];

function eachHas(state: Cell, list: string, ...keys: string[]): Condition {
  return everyEntry(state.at(list), (entry) => all(keys.map((key) => named(entry.at(key)))));
}

/** Met if any place is filled, and unmet if all are left blank. An `unavailable` leaves it open. */
function somewhere(places: Cell[]): Condition {
  const open: Condition = { met: undefined, facts: [] };
  return places.length === 0
    ? open
    : any(places.map((cell) => (cell.absence ? open : bounded(cell))));
}

function given(cells: Cell[]): Cell[] {
  return cells.filter(
    (cell) => cell.namesSomething && cell.flag !== false && cell.text !== "false",
  );
}

function objectiveGatesInAudits(slice: Slice): Cell[] {
  return recordsOf(slice, "execution_audit").flatMap(({ root }) => {
    const gateKinds = gateKindsOf(root);
    const isObjective = gateKinds.includes("objective") && !gateKinds.includes("self");
    return isObjective ? root.at("gate.gate_type") : [];
  });
}

function essentialsOf(slice: Slice): Precondition[] {
  const inRuns = (path: string) => cellsOf(slice, "loop_run", path);
  const inPlans = (path: string) => given(cellsOf(slice, "orchestration_contract", path));
  const changes = allIn(slice, "loop_run", "iterations[].changed_files");
  const stops = [
    ...inRuns("stop_condition"),
    ...inPlans("rerun_logic.stop_condition"),
    ...given(cellsOf(slice, "loop_state", "stop_conditions_met")),
  ];
  const runBudgets = [...inRuns("budget.token_budget"), ...inRuns("budget.time_minutes")];
  const budgets = [
    ...iterationLimits(slice),
    ...given(runBudgets),
    ...runBudgets.filter(({ absence }) => absence),
    ...inPlans("budget.max_tokens"),
    ...inPlans("budget.max_runtime"),
  ];
  const gates = [
    ...(given(changes).length > 0 ? inRuns("objective_gate") : given(inRuns("objective_gate"))),
    ...objectiveGatesInAudits(slice),
    ...given(cellsOf(slice, "work_record", "observations.objective_gate")),
  ];
  return [
    ["a stop condition", somewhere(stops)],
    ["a hard budget", somewhere(budgets)],
    ["an objective gate", somewhere(gates)],
  ];
}

/** Those that only some loops need. The selection says which, so without its word they are open. */
function demandsOf(slice: Slice): Precondition[] {
  const { loop_state: state, human_review: review } = slice.projection.evidence;
  const risks = selected(slice, "risk.irreversible_action_possible");
  const isHarmless = risks.length > 0 ? all(risks.map((cell) => is(cell, false))).met : undefined;
  const hasState = state.state === "cannot_tell" ? undefined : state.state !== "missing";
  return [
    ["loop state", { met: hasState, facts: [] }],
    ["a human review", { met: review.state === "present" || isHarmless, facts: [] }],
  ];
}

function loopHasPreconditions(slice: Slice): Outcomes {
  const sign = [...statementsAbout(slice, "pattern"), ...statementsAbout(slice, "vehicle")].find(
    ({ cell, record }) => !isRejected(record) && isOneOf(cell.text, ["loop", ...LOOP_PATTERNS]),
  )?.cell;
  if (!sign || !slice.projection.has_run) return undefined;

  const [essentials, demands] = [essentialsOf(slice), demandsOf(slice)];
  const both = [...essentials, ...demands];
  const report = (
    outcome: typeof holds,
    preconditions: Precondition[],
    met: boolean | undefined,
    verb: string,
  ) => {
    const alike = preconditions.filter(([, condition]) => condition.met === met);
    if (alike.length === 0) return undefined;
    const cells = alike.flatMap(([, { facts }]) => some(facts).map(({ cell }) => cell));
    const names = inWords(alike.map(([name]) => name));
    return outcome(`${stated(sign)}, ${verb} ${names}.`, cells, sign);
  };
  return (
    report(broken, both, false, "but the loop lacks") ??
    report(cannotTell, essentials, undefined, "and a loop run record is needed that gives") ??
    report(cannotTell, demands, undefined, "and no selection says whether the loop needs") ??
    report(holds, both, true, "and the loop has, where it needs them,")
  );
}

export const loopRules: RuleFamily = {
  title: "Loops",
  rules: [
    {
      id: "loop-preconditions",
      description:
        "A loop has a stop condition and a hard budget, and where it needs them a gate, state and a review.",
      basis: "contract",
      slice: loopHasPreconditions,
    },
    {
      id: "recurring-loop-keeps-state",
      description: "A scheduled loop, or a slice whose selection requires state, has a loop state.",
      basis: "contract",
      slice: (slice) => evidenceOutcome(slice, "loop_state"),
    },
    recordRule({
      id: "completion-has-evidence",
      description: "Each completed item, and each stop condition that was met, has evidence.",
      basis: "contract",
      kinds,
      must: (state) =>
        all(
          eachHas(state, "completed", "evidence"),
          eachHas(state, "stop_conditions_met", "evidence"),
        ),
    }),
    recordRule({
      id: "escalation-has-owner",
      description: "Each escalated item has a reason and an owner.",
      basis: "contract",
      kinds,
      must: (state) => eachHas(state, "escalated", "reason", "owner"),
    }),
    recordRule({
      id: "open-risk-recorded",
      description: "Each unresolved risk that a loop lists has a mitigation.",
      basis: "contract",
      kinds,
      must: (state) => eachHas(state, "unresolved_risks", "mitigation"),
    }),
    {
      id: "state-holds-no-restricted-content",
      description: "Loop state refers to restricted material and does not quote it.",
      basis: "contract",
      undecidable: "Nothing in a record marks an unlabelled passage as restricted.",
    },
  ],
};
