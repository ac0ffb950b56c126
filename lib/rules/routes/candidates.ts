import type { Cell } from "@/lib/model/cell";
import { isOneOf } from "@/lib/model/collections";
import { inWords } from "@/lib/model/in-words";
import { PASS_OVER_REASONS, TIERS } from "@/lib/model/routing";

export function listsCandidates(route: Cell): boolean {
  const { value } = route.at("candidates");
  return typeof value === "object" && value !== null;
}

export const candidatesOf = (route: Cell) => route.all("candidates[]");

export const isChosen = (candidate: Cell) => candidate.at("chosen").flag === true;

export const chosenOf = (route: Cell) => candidatesOf(route).filter(isChosen);

export const unchosenOf = (route: Cell) => candidatesOf(route).filter((each) => !isChosen(each));

export const idOf = (candidate: Cell) => candidate.at("id").text ?? candidate.name;

export const namesOf = (candidates: Cell[]) => inWords(candidates.map(idOf));

export const cellsAt = (candidates: Cell[], field: string) =>
  candidates.map((candidate) => candidate.at(field));

export function tierOf(candidate: Cell) {
  const tier = candidate.at("tier").value;
  return isOneOf(tier, TIERS) ? tier : undefined;
}

export const isSpecialist = (candidate: Cell) =>
  isOneOf(tierOf(candidate), ["domain-specialist", "workflow-skill"]);

/** Read from the raw value, because here `unavailable` is a reason and not an absence. */
export function reasonOf(candidate: Cell) {
  const reason = candidate.at("passed_over").value;
  return isOneOf(reason, PASS_OVER_REASONS) ? reason : undefined;
}

/** A native tool and the model's own reasoning are no plugins, whether or not the route says so. */
export function isPlugin(candidate: Cell): boolean | undefined {
  const isBuiltIn = isOneOf(tierOf(candidate), ["native-tool", "model-reasoning"]);
  return candidate.at("plugin").flag ?? (isBuiltIn ? false : undefined);
}

/** The part of the user's constraint that rules a candidate out, if any does. */
export function constraintAgainst(route: Cell, candidate: Cell): Cell | undefined {
  const noPlugins = route.at("user_constraint.no_plugins");
  if (noPlugins.flag && isPlugin(candidate)) return noPlugins;
  const only = route.at("user_constraint.only");
  return only.namesSomething && !only.texts.includes(idOf(candidate)) ? only : undefined;
}

/** Candidates that were not chosen although nothing in the route rules them out. */
export function stillEligible(route: Cell): Cell[] {
  return unchosenOf(route).filter((each) => !reasonOf(each) && !constraintAgainst(route, each));
}
