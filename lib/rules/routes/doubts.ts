import { Cell } from "@/lib/model/cell";
import { unique } from "@/lib/model/collections";
import { inWords } from "@/lib/model/in-words";
import { type Json, pointerKeys, valueAt } from "@/lib/model/json";
import { some, stated } from "../builders/wording";
import type { Decide } from "../decision-rule";
import { cannotTell, type Outcomes, outcomesIn } from "../rule";
import { candidatesOf, chosenOf, idOf, isPlugin, stillEligible, unchosenOf } from "./candidates";

/** A field that cannot be read, which rules take for absent, and what else it may be. */
interface Doubt {
  cell: Cell;
  otherwise: Json;
}

export const isUnreadFlag = (cell: Cell) => cell.exists && cell.flag === undefined;

/** A bare name, for one, is withheld. It may have been the choice. */
export const isUnreadEntry = (candidate: Cell) =>
  !candidate.at("id").exists && !candidate.at("chosen").exists;

/** Where no candidate says whether it was chosen, any that has no reason against it may have been. */
function unmarkedChoices(route: Cell): Cell[] {
  if (route.all("candidates[].chosen").length > 0) return [];
  return stillEligible(route)
    .filter((candidate) => !isUnreadEntry(candidate))
    .map((candidate) => candidate.at("chosen"));
}

const NO_CANDIDATE = "(a capability that is no candidate)";

/** What the user allowed may be the choice alone, every candidate, or none of them. */
function doubtsOfRestriction(route: Cell): Doubt[] {
  const [constraint, list] = [route.at("user_constraint"), route.at("user_constraint.only")];
  if (!constraint.isUntold && !list.hasGap) return [];
  return [chosenOf(route).map(idOf), candidatesOf(route).map(idOf), [NO_CANDIDATE]].map((ids) => {
    const only = [...list.texts, ...ids];
    return constraint.isUntold
      ? { cell: constraint, otherwise: { only } }
      : { cell: list, otherwise: only };
  });
}

/** A ban on plugins may be why a candidate was passed over. */
function mayBeBanned(route: Cell): Cell[] {
  if (!route.at("user_constraint.no_plugins").flag) return [];
  return unchosenOf(route)
    .filter((candidate) => !isUnreadEntry(candidate) && isPlugin(candidate) === undefined)
    .map((candidate) => candidate.at("plugin"));
}

function doubtsOf(route: Cell): Doubt[] {
  const flags = [...route.all("candidates[].chosen"), route.at("user_constraint.no_plugins")];
  // `unavailable` is one of the reasons for passing over, and no absence.
  const reasons = route.all("candidates[].passed_over").filter(({ value }) => value === "unknown");
  const overrides = route.all("override").filter(({ absence }) => absence);
  const entries = candidatesOf(route).filter(isUnreadEntry);
  return [
    ...entries.map((cell) => ({ cell, otherwise: { chosen: true } })),
    ...flags.filter(isUnreadFlag).map((cell) => ({ cell, otherwise: true })),
    ...unmarkedChoices(route).map((cell) => ({ cell, otherwise: true })),
    ...reasons.map((cell) => ({ cell, otherwise: "cannot-complete" })),
    ...mayBeBanned(route).map((cell) => ({ cell, otherwise: true })),
    ...doubtsOfRestriction(route),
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
    const cells = some(unique(deciding.map(({ cell }) => cell)));
    return cannotTell(`${inWords(cells.map(stated))}, and the result depends on that.`, cells);
  };
}
