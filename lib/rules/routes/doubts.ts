import { Cell } from "@/lib/model/cell";
import { inWords } from "@/lib/model/in-words";
import { type Json, pointerKeys, valueAt } from "@/lib/model/json";
import { some, stated } from "../builders/wording";
import type { Decide } from "../decision-rule";
import { cannotTell, type Outcomes, outcomesIn } from "../rule";

/** A field that is written but cannot be read, which rules take for absent, and what else it may be. */
interface Doubt {
  cell: Cell;
  otherwise: Json;
}

export const isUnreadFlag = (cell: Cell) => cell.exists && cell.flag === undefined;

function doubtsOf(route: Cell): Doubt[] {
  const flags = [...route.all("candidates[].chosen"), route.at("user_constraint.no_plugins")];
  // `unavailable` is one of the reasons for passing over, and no absence.
  const reasons = route.all("candidates[].passed_over").filter(({ value }) => value === "unknown");
  const overrides = route.all("override").filter(({ absence }) => absence);
  const entries = route.all("candidates[]").filter(({ absence }) => absence);
  return [
    ...entries.map((cell) => ({ cell, otherwise: { chosen: true } })),
    ...flags.filter(isUnreadFlag).map((cell) => ({ cell, otherwise: true })),
    ...reasons.map((cell) => ({ cell, otherwise: "cannot-complete" })),
    ...overrides.map((cell) => ({ cell, otherwise: "safety" })),
  ];
}

function readOtherwise(route: Cell, doubts: Doubt[]): Cell {
  const copy = structuredClone(route.value);
  for (const { cell, otherwise } of doubts) {
    const holder = valueAt(copy, cell.pointer.slice(0, cell.pointer.lastIndexOf("/")));
    Object.assign(holder as object, { [pointerKeys(cell.pointer).at(-1)!]: otherwise });
  }
  return new Cell(copy, route.row);
}

/** A rule that does not apply is not broken, so here it counts as one that holds. */
function worstOf(outcomes: Outcomes) {
  const results = outcomesIn(outcomes).map(({ result }) => result);
  return (
    results.find((result) => result === "broken") ?? results.find((result) => result !== "holds")
  );
}

/** Leaves a rule open where its result would change with a field that cannot be read. */
export function despiteDoubts(decide: Decide): Decide {
  return (route, record, project) => {
    const outcomes = decide(route, record, project);
    const doubts = doubtsOf(route);
    if (doubts.length === 0 || worstOf(outcomes) === "cannot_tell") return outcomes;

    const readings = [...some(doubts).map((doubt) => [doubt]), doubts];
    const deciding = readings.find((reading) => {
      return worstOf(decide(readOtherwise(route, reading), record, project)) !== worstOf(outcomes);
    });
    if (!deciding) return outcomes;
    const cells = some(deciding).map(({ cell }) => cell);
    return cannotTell(`${inWords(cells.map(stated))}, and the result depends on that.`, cells);
  };
}
