import type { Cell } from "@/lib/model/cell";
import { TIE_BREAKS } from "@/lib/model/routing";
import { broken, cannotTell, holds, type Outcome } from "../rule";
import { chosenOf, idOf, isSpecialist, stillEligible, tierOf } from "./candidates";
import { routeRule } from "./route-rule";

function compare(chosen: Cell, rival: Cell): Outcome {
  const pair = `${idOf(chosen)} and ${idOf(rival)}`;
  for (const fact of TIE_BREAKS) {
    const [ours, theirs] = [chosen.at(fact), rival.at(fact)];
    if (ours.flag === undefined || theirs.flag === undefined) {
      return cannotTell(`The tie-break ${fact} is not stated for both ${pair}.`, ours, theirs);
    }
    if (ours.flag === theirs.flag) continue;

    const decides = `The first tie-break to separate ${pair} is ${fact}`;
    return ours.flag
      ? holds(`${decides}, and the choice follows it.`, ours, theirs)
      : broken(`${decides}, which favours ${idOf(rival)}; it was not chosen.`, ours, theirs);
  }
  return holds(`No tie-break separates ${pair}.`, chosen, rival);
}

/** Outside the specialist tiers, a tie counts only where the route treats it as one. */
function areTied(chosen: Cell, rival: Cell): boolean {
  if (tierOf(chosen) === undefined || tierOf(chosen) !== tierOf(rival)) return false;
  return isSpecialist(rival) || TIE_BREAKS.some((fact) => rival.at(fact).exists);
}

export const tieBreakOrder = routeRule(
  "tie-break-order",
  "Between two specialists of one tier, the earliest tie-break that separates them decides.",
  (route) =>
    stillEligible(route).flatMap((rival) => {
      const tied = chosenOf(route).filter((chosen) => areTied(chosen, rival));
      const outcomes = tied.map((chosen) => compare(chosen, rival));
      if (outcomes.every(({ result }) => result === outcomes[0]?.result)) return outcomes;
      const message = `The route does not say which chosen capability ${idOf(rival)} competed with.`;
      return cannotTell(message, rival, tied);
    }),
);
