import type { Cell } from "@/lib/model/cell";
import { isDefined, isOneOf } from "@/lib/model/collections";
import { inWords } from "@/lib/model/in-words";
import { OVERRIDES, type RouteFacts, TIERS } from "@/lib/model/routing";
import { broken, cannotTell, holds } from "../rule";
import {
  candidatesOf,
  cellsAt,
  chosenOf,
  constraintAgainst,
  idOf,
  isPlugin,
  namesOf,
  reasonOf,
  stillEligible,
  tierOf,
} from "./candidates";
import { candidatesRule, routeRule } from "./route-rule";

function rungOf(candidate: Cell): number | undefined {
  const tier = tierOf(candidate);
  return tier && TIERS.indexOf(tier);
}

export const priorityOrder = routeRule(
  "priority-order",
  "A candidate in a better tier than a chosen one is passed over for a listed reason, unless the route cites an override.",
  (route) => {
    const chosen = chosenOf(route);
    if (chosen.length === 0) return undefined;
    const override = route.at("override");
    if (isOneOf(override.value, OVERRIDES)) {
      return holds(`The tier order is set aside by ${override.value}.`, override);
    }

    const unexplained = stillEligible(route);
    const lowest = Math.max(...chosen.map(rungOf).filter(isDefined));
    const skipped = unexplained.filter((each) => (rungOf(each) ?? Infinity) < lowest);
    if (skipped.length > 0) {
      const worst = chosen.filter((each) => rungOf(each) === lowest);
      const message = `No listed reason is given for passing over ${namesOf(skipped)}, in a better tier than the chosen ${namesOf(worst)}.`;
      return broken(message, cellsAt(skipped, "passed_over"));
    }
    const unplaced = [...chosen, ...unexplained].filter((each) => !tierOf(each));
    if (unexplained.length > 0 && unplaced.length > 0) {
      return cannotTell(
        `No known tier is given for ${namesOf(unplaced)}.`,
        cellsAt(unplaced, "tier"),
      );
    }
    return holds("No better tier is passed over without a reason.", route.at("candidates"));
  },
);

/** Whether the route records that nothing the user allowed could do the job. */
function allowedCouldNotServe(route: Cell): boolean {
  return route.at("user_constraint.only").texts.every((id) => {
    const allowed = candidatesOf(route).find((candidate) => idOf(candidate) === id);
    const reason = allowed && reasonOf(allowed);
    return reason !== undefined && reason !== "context-too-costly";
  });
}

export const userOverrideRespected = candidatesRule(
  "user-override-respected",
  "A user's ban on plugins, or restriction to capabilities that can do the job, is kept unless safety or a host rule outranks it.",
  (route) => {
    const constraint = route.at("user_constraint");
    const override = route.at("override");
    const bansPlugins = constraint.at("no_plugins").flag;
    if (!bansPlugins && !constraint.at("only").namesSomething) {
      if (override.value !== "user-constraint") return undefined;
      return cannotTell("The route cites a user constraint and does not state it.", override);
    }
    if (isOneOf(override.value, ["safety", "host-rule"])) {
      return holds(`The user's constraint is outranked by ${override.value}.`, override);
    }

    const breaches = chosenOf(route).flatMap((candidate) => {
      const against = constraintAgainst(route, candidate);
      const isRestriction = against?.name === "user_constraint.only";
      if (!against || (isRestriction && allowedCouldNotServe(route))) return [];
      const wish = isRestriction ? `allowed only ${inWords(against.texts)}` : "banned plugins";
      return broken(`${idOf(candidate)} was chosen although the user ${wish}.`, candidate, against);
    });
    if (breaches.length > 0) return breaches;

    const unsure = chosenOf(route).filter((candidate) => isPlugin(candidate) === undefined);
    if (bansPlugins && unsure.length > 0) {
      const message = `Plugins are banned, and plugin is not stated for ${namesOf(unsure)}.`;
      return cannotTell(message, cellsAt(unsure, "plugin"));
    }
    return holds("The choice keeps to the user's constraint as far as it could.", constraint);
  },
);

export const ordinalOnly = candidatesRule(
  "ordinal-only",
  "Candidates are put in order and given no numeric score.",
  (route, record) => {
    const candidates = route.at("candidates").items;
    const scores = (record.facts as RouteFacts).scores.flatMap(
      ({ candidate, field }) =>
        (field === null ? candidates[candidate] : candidates[candidate]?.at(field)) ?? [],
    );
    if (scores.length === 0) return holds("No candidate has a score.", route.at("candidates"));
    return broken(`A numeric score stands at ${inWords(scores.map(({ name }) => name))}.`, scores);
  },
);

export const grantsStayWithUser = routeRule(
  "grants-stay-with-user",
  "Installing, connecting, signing in and granting permission are the user's own actions.",
  (route) => {
    const grantedBy = (who: string) =>
      candidatesOf(route).filter((candidate) => candidate.at("grant_by").value === who);
    const [byAgent, byUser] = [grantedBy("agent"), grantedBy("user")];
    if (byAgent.length > 0) {
      const message = `The agent installed or connected ${namesOf(byAgent)}.`;
      return broken(message, cellsAt(byAgent, "grant_by"));
    }

    const unstated = chosenOf(route)
      .filter((each) => isPlugin(each) || isOneOf(tierOf(each), ["connector", "mcp-tool"]))
      .filter((each) => each.at("grant_by").value !== "user");
    if (unstated.length > 0) {
      const message = `The route does not say who installed or connected ${namesOf(unstated)}.`;
      return cannotTell(message, cellsAt(unstated, "grant_by"));
    }
    if (byUser.length === 0) return undefined;
    return holds(
      `The user installed or connected ${namesOf(byUser)}.`,
      cellsAt(byUser, "grant_by"),
    );
  },
);
