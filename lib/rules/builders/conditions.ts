import type { ActionField, ActionGroup } from "@/lib/model/action";
import { Cell } from "@/lib/model/cell";
import { splitCite } from "@/lib/model/source";

/** A test of some fields, with the fields that decided it. */
export interface Condition {
  /** Absent where a field that it needs has no readable value. */
  met: boolean | undefined;
  facts: Fact[];
}

export interface Fact {
  cell: Cell;
  /** What would meet the condition. Absent where any value would. */
  wanted?: () => string;
}

type Plain = string | boolean;

export function is(cell: Cell, ...values: readonly Plain[]): Condition {
  const matches = values.includes(cell.value as Plain);
  const isReadable = cell.filled && !cell.withheld && typeof cell.value === typeof values[0];
  return {
    met: matches || (isReadable ? false : undefined),
    facts: [{ cell, wanted: () => values.join(" or ") }],
  };
}

export function isNot(cell: Cell, value: Plain): Condition {
  const { met } = is(cell, value);
  return {
    met: met === undefined ? undefined : !met,
    facts: [{ cell, wanted: () => `anything but ${value}` }],
  };
}

export function atLeast(cell: Cell, least: number): Condition {
  const met = cell.number === undefined ? undefined : cell.number >= least;
  return { met, facts: [{ cell, wanted: () => `at least ${least}` }] };
}

export function contains(list: Cell, value: string): Condition {
  const met = list.texts.includes(value);
  return { met, facts: [{ cell: list, wanted: () => `to contain ${value}` }] };
}

/** Unlike the others, this one is never undecided: a blank is a failure. */
export function filled(cell: Cell): Condition {
  return { met: cell.filled, facts: [{ cell }] };
}

/** As `filled`, for a field that must name something: `none` is a failure too. */
export function named(cell: Cell): Condition {
  return { met: cell.namesSomething, facts: [{ cell }] };
}

const NO_LIMIT = /^(unlimited|unbounded|infinite|no[_ ]limit|not[_ ]set|never|false|-1)$/i;

/** As `named`, for a budget or a stop condition: `unlimited` sets none, nor does `false`. */
export function bounded(cell: Cell): Condition {
  if (!NO_LIMIT.test(String(cell.text ?? cell.number))) return named(cell);
  return { met: false, facts: [{ cell, wanted: () => "a limit" }] };
}

/** As `is`, for a field whose absence is itself an answer. */
export function says(cell: Cell, ...values: readonly Plain[]): Condition {
  const { met, facts } = is(cell, ...values);
  return { met: met === true, facts };
}

function combine(conditions: Condition[], decisive: boolean): Condition {
  const order = [decisive, undefined, !decisive];
  const index = order.findIndex((met) => conditions.some((condition) => condition.met === met));
  const met = index < 0 ? !decisive : order[index];
  const deciding = conditions.filter((condition) => condition.met === met);
  return { met, facts: deciding.flatMap(({ facts }) => facts) };
}

export function all(...conditions: (Condition | Condition[])[]): Condition {
  return combine(conditions.flat(), false);
}

export function any(...conditions: (Condition | Condition[])[]): Condition {
  return combine(conditions.flat(), true);
}

/** A test of each entry of a list. `none` is no entry, and `unavailable` cannot be judged. */
export function everyEntry(list: Cell, test: (entry: Cell) => Condition): Condition {
  const entries = list.items.filter((entry) => entry.exists && !entry.saysNone);
  return all(
    entries.map((cell) => (cell.absence ? { met: undefined, facts: [{ cell }] } : test(cell))),
  );
}

/** An action's field as a cell, so that the same conditions serve records and actions. */
export function cellOfAction(action: ActionGroup, field: Exclude<ActionField, "time">): Cell {
  const { row, pointer } = splitCite(action.cite(field));
  return new Cell(action[field], row, pointer);
}
