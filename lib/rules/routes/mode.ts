import type { Cell } from "@/lib/model/cell";
import { isOneOf } from "@/lib/model/collections";
import { ROUTE_MODES } from "@/lib/model/routing";
import { broken, cannotTell, holds, type Outcome } from "../rule";
import {
  cellsAt,
  chosenOf,
  idOf,
  isSpecialist,
  namesOf,
  stillEligible,
  tierOf,
} from "./candidates";
import { candidatesRule } from "./route-rule";

const isSufficient = (candidate: Cell) => candidate.at("sufficient_alone").flag === true;

export const minimumSet = candidatesRule(
  "minimum-set",
  "Where one capability could do the whole task, only one is chosen. Several are complementary or sequential parts.",
  (route) => {
    const chosen = chosenOf(route);
    const mode = route.at("mode");
    if (chosen.length <= 1) {
      return holds("At most one capability is chosen.", route.at("candidates"));
    }

    const several = `${chosen.length} capabilities are chosen`;
    const sufficient = [...chosen, ...stillEligible(route)].filter(isSufficient);
    if (sufficient.length > 0) {
      const message = `${several} although ${namesOf(sufficient)} could do the task alone.`;
      return broken(message, cellsAt(sufficient, "sufficient_alone"));
    }
    if (isOneOf(mode.value, ["direct", "discovery", "native-fallback"])) {
      return broken(`${several} in mode ${mode.value}, not as parts of the task.`, mode, chosen);
    }
    const unstated = chosen.filter((each) => each.at("sufficient_alone").flag === undefined);
    if (unstated.length > 0) {
      const message = `${several}, and sufficient_alone is not stated for ${namesOf(unstated)}.`;
      return cannotTell(message, cellsAt(unstated, "sufficient_alone"));
    }
    return holds(`${several}, and none could do the task alone.`, chosen);
  },
);

type ModeCheck = (chosen: Cell[], mode: Cell, route: Cell) => Outcome;

function wrongCount(chosen: Cell[], mode: Cell, needed: string): Outcome {
  const message = `Mode ${mode.shown} takes ${needed}, and the route chooses ${chosen.length}.`;
  return broken(message, mode, cellsAt(chosen, "chosen"));
}

/** Complementary and sequential routes differ only in whether one part feeds another. */
function severalParts(needsDependency: boolean): ModeCheck {
  return (chosen, mode) => {
    if (chosen.length < 2) return wrongCount(chosen, mode, "two or more capabilities");
    const feeding = chosen.filter((part) =>
      chosen.some((other) => other !== part && part.at("feeds").texts.includes(idOf(other))),
    );
    const unstated = chosen.filter(
      (part) => !Array.isArray(part.at("feeds").value) || part.at("feeds").hasGap,
    );
    const inMode = `The mode is ${mode.shown}, and`;
    if (feeding.length > 0) {
      const message = `${inMode} the output of ${namesOf(feeding)} feeds another part.`;
      return (needsDependency ? holds : broken)(message, mode, cellsAt(feeding, "feeds"));
    }
    if (unstated.length > 0) {
      const message = `${inMode} feeds is not stated for ${namesOf(unstated)}.`;
      return cannotTell(message, mode, cellsAt(unstated, "feeds"));
    }
    const unnamed = cellsAt(chosen, "id").filter((id) => id.text === undefined);
    if (unnamed.length > 0 && chosen.some((part) => part.at("feeds").namesSomething)) {
      return cannotTell(`${inMode} a part that may be fed has no id.`, mode, unnamed);
    }
    const message = `${inMode} no part feeds another.`;
    return (needsDependency ? broken : holds)(message, mode, cellsAt(chosen, "feeds"));
  };
}

const discovery: ModeCheck = (chosen, mode, route) => {
  const eligible = stillEligible(route);
  const suitable = [...chosen, ...eligible.filter(isSufficient)];
  if (suitable.length > 0) {
    const message = `Mode discovery means that nothing at hand fits, yet ${namesOf(suitable)} did.`;
    return broken(message, mode, suitable);
  }
  const unstated = eligible.filter((each) => each.at("sufficient_alone").flag === undefined);
  if (unstated.length > 0) {
    return cannotTell(`The route does not say why ${namesOf(unstated)} did not fit.`, unstated);
  }
  return holds("No candidate at hand fits.", mode);
};

const nativeFallback: ModeCheck = (chosen, mode) => {
  const specialists = chosen.filter(isSpecialist);
  if (specialists.length > 0) {
    const message = `Mode native-fallback takes no specialist, yet ${namesOf(specialists)} is chosen.`;
    return broken(message, mode, specialists);
  }
  const unplaced = chosen.filter((each) => !tierOf(each));
  if (unplaced.length === 0) return holds("No specialist is chosen.", mode);
  return cannotTell(`No known tier is given for ${namesOf(unplaced)}.`, cellsAt(unplaced, "tier"));
};

const MODE_CHECKS: Record<(typeof ROUTE_MODES)[number], ModeCheck> = {
  direct: (chosen, mode) =>
    chosen.length === 1
      ? holds(`Only ${namesOf(chosen)} is chosen.`, mode)
      : wrongCount(chosen, mode, "one capability"),
  complementary: severalParts(false),
  sequential: severalParts(true),
  discovery,
  "native-fallback": nativeFallback,
};

export const modeMatchesRoute = candidatesRule(
  "mode-matches-route",
  "The mode describes the choice: how many capabilities, whether one feeds another, and whether a specialist is among them.",
  (route) => {
    const mode = route.at("mode");
    if (!isOneOf(mode.value, ROUTE_MODES)) return cannotTell(`The mode is ${mode.shown}.`, mode);
    return MODE_CHECKS[mode.value](chosenOf(route), mode, route);
  },
);
