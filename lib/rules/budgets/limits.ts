import type { Cell } from "@/lib/model/cell";
import { secondsInMinutes, secondsOf } from "@/lib/model/duration";
import { sourcesOf, valueOf } from "@/lib/model/field";
import type { Kind } from "@/lib/model/kinds";
import type { StoredRecord } from "@/lib/model/record";
import type { Slice } from "@/lib/model/slice";
import { recordsOf, selected } from "@/lib/model/slice-records";
import type { Cite } from "@/lib/model/source";
import { stated } from "../builders/wording";
import { broken, cannotTell, holds, type Outcome } from "../rule";

type Read = (cell: Cell) => number | undefined;
type Place = [kind: Kind, path: string, read?: Read];

interface Measure {
  noun: string;
  limits: Place[];
  figures: Place[];
  /** The slice's own field, which a work record or a snapshot may give. */
  total?: "tokens" | "duration_seconds";
}

interface Figure {
  value: number;
  said: string;
  sources: Cite[];
  isEstimate?: boolean;
}

const number: Read = (cell) => cell.number;
const minutes: Read = (cell) =>
  cell.number === undefined ? undefined : secondsInMinutes(cell.number);
const withUnit: Read = (cell) => secondsOf(cell.value);
/** An empty list may be one that was not filled in. */
const length: Read = (cell) => (Array.isArray(cell.value) && cell.value.length) || undefined;

const RERUN_LIMIT: Place = ["orchestration_contract", "rerun_logic.max_iterations"];

const MEASURES: Measure[] = [
  {
    noun: "iterations",
    limits: [
      ["loop_run", "max_iterations"],
      ["work_record", "execution.maximum_iterations"],
      RERUN_LIMIT,
    ],
    figures: [
      ["loop_run", "current_iterations"],
      ["loop_run", "iterations", length],
      ["work_record", "execution.iterations"],
      ["execution_audit", "cost.iterations"],
      ["slice_telemetry", "retry_count"],
    ],
  },
  {
    noun: "tokens",
    limits: [
      ["loop_run", "budget.token_budget"],
      ["orchestration_contract", "budget.max_tokens"],
    ],
    figures: [
      ["loop_run", "budget.actual_tokens"],
      ["execution_audit", "cost.tokens_used"],
    ],
    total: "tokens",
  },
  {
    noun: "time",
    limits: [
      ["loop_run", "budget.time_minutes", minutes],
      ["orchestration_contract", "budget.max_runtime", withUnit],
    ],
    figures: [
      ["loop_run", "budget.actual_time_minutes", minutes],
      ["execution_audit", "cost.runtime", withUnit],
    ],
    total: "duration_seconds",
  },
];

/** An execution's limit covers its own figures, and others that can only be of the same one. */
function figuresUnder(slice: Slice, owner: StoredRecord, measure: Measure): Figure[] {
  const isSole = recordsOf(slice, owner.kind).length === 1;
  const coversAll = isSole && owner.kind === "orchestration_contract";
  const figures = measure.figures.flatMap(([kind, path, read = number]) => {
    const records = kind === owner.kind ? [owner] : recordsOf(slice, kind);
    if (kind !== owner.kind && !coversAll && !(isSole && records.length === 1)) return [];
    return records.flatMap(({ root }) => {
      const cell = root.at(path);
      const value = read(cell);
      if (value === undefined) return [];
      const said = read === length ? `${cell.name} has ${value} entries` : stated(cell);
      return { value, said, sources: [cell.cite] };
    });
  });
  const isRepeated = (kind: Kind) => recordsOf(slice, kind).length > 1;
  if (!isSole || isRepeated("execution_audit") || !measure.total) return figures;
  // Beside an execution's own figure, the slice's counts only under a limit on all of the work.
  const isOfAllTheWork = coversAll && !isRepeated("loop_run") && !isRepeated("work_record");
  if (figures.length > 0 && !isOfAllTheWork) return figures;

  const total = slice.projection[measure.total];
  if (!("value" in total)) return figures;
  const said = `the slice's ${measure.total} is ${total.value}`;
  const isEstimate = total.state === "estimated";
  return [...figures, { value: total.value, said, sources: sourcesOf(total), isEstimate }];
}

function compare(limit: Cell, most: number | undefined, figures: Figure[], noun: string): Outcome {
  if (most === undefined) {
    return cannotTell(`${stated(limit)}, which has no unit or is not a figure.`, limit);
  }
  if (figures.length === 0) {
    return cannotTell(`${stated(limit)}, and no record gives the actual ${noun} under it.`, limit);
  }
  const overruns = figures.filter(({ value, isEstimate }) => value > most && !isEstimate);
  const deciding = overruns.length > 0 ? overruns : figures;
  const { value, said, sources, isEstimate } = deciding.reduce((a, b) =>
    b.value > a.value ? b : a,
  );
  if (value <= most) return holds(`${stated(limit)}, and ${said}.`, sources, limit);
  return isEstimate
    ? cannotTell(`${stated(limit)}, and ${said}, but that is an estimate.`, sources, limit)
    : broken(`${stated(limit)}, but ${said}.`, sources, limit);
}

/** Each execution that gives a figure is within the limit. All of the work may still be over it. */
function doubtAmong(kind: Kind, slice: Slice, measure: Measure, limit: Cell, most: number) {
  const executions = recordsOf(slice, kind);
  const [, path = "", read = number] = measure.figures.find(([its]) => its === kind)!;
  const cells = executions.map(({ root }) => root.at(path));
  const silent = cells.filter((cell) => read(cell) === undefined);
  if (executions.length < 2 || silent.length === executions.length) return undefined;
  if (silent[0]) {
    const one = kind === "loop_run" ? "loop run" : "audit";
    return cannotTell(
      `${stated(limit)}, and in one ${one} ${stated(silent[0])}.`,
      silent[0],
      limit,
    );
  }
  const total = measure.total && slice.projection[measure.total];
  if (!total || (valueOf(total) ?? 0) <= most) return undefined;
  const facts = `${stated(limit)}, and the slice's ${measure.total} is ${valueOf(total)}`;
  return cannotTell(`${facts}, but the limit may be for each execution.`, sourcesOf(total), limit);
}

function outcomesFor(slice: Slice, measure: Measure): Outcome[] {
  return measure.limits.flatMap(([kind, path, read = number]) =>
    recordsOf(slice, kind).flatMap((owner) => {
      const limit = owner.root.at(path);
      if (!limit.filled) return [];
      const most = read(limit);
      const outcome = compare(limit, most, figuresUnder(slice, owner, measure), measure.noun);
      if (outcome.result !== "holds" || kind !== "orchestration_contract") return outcome;
      const doubt = (among: Kind) => doubtAmong(among, slice, measure, limit, most!);
      return doubt("execution_audit") ?? doubt("loop_run") ?? outcome;
    }),
  );
}

export function staysWithinBudget(slice: Slice): Outcome[] {
  if (!slice.projection.has_run) return [];
  const outcomes = MEASURES.flatMap((measure) => outcomesFor(slice, measure));
  const demand = selected(slice, "required_controls.token_budget_required").find(
    ({ flag }) => flag,
  );
  if (outcomes.length > 0 || !demand) return outcomes;
  const needed = "A loop run or an orchestration contract is needed to give the figure.";
  return [cannotTell(`${stated(demand)}. ${needed}`, demand)];
}
