import type { Cell } from "@/lib/model/cell";
import { inWords } from "@/lib/model/in-words";
import { MAX_ROUTE_DEPTH } from "@/lib/model/routing";
import { some, stated } from "../builders/wording";
import { broken, cannotTell, holds } from "../rule";
import {
  candidatesOf,
  cellsAt,
  chosenOf,
  idOf,
  listsCandidates,
  namesOf,
  tierOf,
} from "./candidates";
import { chainOf, childrenOf, namesParent, parentOf, withDescendants } from "./chain";
import { isUnreadEntry, isUnreadFlag } from "./doubts";
import { candidatesRule, routeRule } from "./route-rule";

const ORCHESTRATOR = "capability-orchestrator";

const isOrchestrator = (id: Cell) => id.text?.toLowerCase() === ORCHESTRATOR;

const isStated = (list: Cell) => list.exists && !list.hasGap;

const delegatesOf = (route: Cell) => chosenOf(route).flatMap((each) => each.all("routes_to[]"));

/** Where a choice may delegate unseen. A router that names no target still has one. */
function unstatedDelegates(route: Cell): Cell[] {
  return chosenOf(route).flatMap((each) => {
    const targets = each.at("routes_to");
    return targets.hasGap || (!targets.exists && tierOf(each) === "generic-router") ? targets : [];
  });
}

export const noSelfRouting = candidatesRule(
  "no-self-routing",
  "The orchestrator is neither a candidate nor a delegate.",
  (route) => {
    const itself = [...route.all("candidates[].id"), ...delegatesOf(route)].filter(isOrchestrator);
    if (itself.length > 0) return broken(`The route leads to ${ORCHESTRATOR} itself.`, itself);
    const unnamed = cellsAt(candidatesOf(route), "id").filter(({ text }) => text === undefined);
    const gaps = some([...unnamed, ...unstatedDelegates(route)]);
    if (gaps.length > 0) {
      return cannotTell(`${inWords(gaps.map(stated))}, and may be ${ORCHESTRATOR}.`, gaps);
    }
    return holds("The orchestrator is no candidate or delegate.", route.at("candidates"));
  },
);

export const noRouterBounce = routeRule(
  "no-router-bounce",
  "No route leads solely to a generic router that points back at the orchestrator.",
  (route) => {
    const routers = chosenOf(route);
    if (routers.length === 0 || routers.some((each) => tierOf(each) !== "generic-router")) {
      return undefined;
    }
    const targets = cellsAt(routers, "routes_to");
    const only = `The route leads only to ${namesOf(routers)}`;
    if (targets.some((target) => isStated(target) && !target.items.some(isOrchestrator))) {
      return holds(`${only}, and does not come back to the orchestrator.`, targets);
    }
    if (!targets.every(isStated)) {
      return cannotTell(`${only}, and routes_to is not stated.`, targets);
    }
    return broken(`${only}, which points back at ${ORCHESTRATOR}.`, targets);
  },
);

export const depthLimit = routeRule(
  "depth-limit",
  `Delegation is at most ${MAX_ROUTE_DEPTH} steps deep, and nothing is delegated onward from the last.`,
  (route, record, project) => {
    const { steps, top } = chainOf(record, project);
    const parent = route.at("parent_route_id");
    if (top === "cycle") {
      return broken("Its parents form a cycle, so it has no depth.", parent);
    }
    // A parent that was never read is one more step at least.
    const least = top === "first_step" ? steps.length : steps.length + 1;
    const depth = `It is at depth ${least}${top === "first_step" ? "" : " or more"}`;
    if (least > MAX_ROUTE_DEPTH) {
      return broken(`${depth}; the limit is ${MAX_ROUTE_DEPTH}.`, parent);
    }

    const onward = delegatesOf(route).filter((id) => id.namesSomething);
    if (least === MAX_ROUTE_DEPTH && onward.length > 0) {
      return broken(`${depth} and still delegates onward.`, onward);
    }
    const unknown = unstatedDelegates(route);
    if (least === MAX_ROUTE_DEPTH && unknown.length > 0) {
      return cannotTell(`${depth}, and whether it delegates onward is not stated.`, unknown);
    }
    if (top === "first_step") return holds(`${depth}.`, parent);
    return cannotTell(`${depth}: an earlier step was not found.`, parent);
  },
);

export const stopHonoured = routeRule(
  "stop-honoured",
  "No delegation follows a stop reason.",
  (route, record, project) => {
    const link = route.at("parent_route_id");
    const parent = parentOf(record, project);
    if (parent) {
      const stop = parent.root.at("stop_reason");
      if (stop.absence) return cannotTell(`Its parent's stop_reason is ${stop.shown}.`, link, stop);
      if (!stop.namesSomething) return holds(`Its parent ${parent.name} had not stopped.`, link);
      return broken(`It follows ${parent.name}, which stopped: ${stop.shown}.`, link, stop);
    }
    if (namesParent(record)) return cannotTell(`The parent ${link.shown} was not found.`, link);

    // A step that follows a stop carries the finding itself.
    const stop = route.at("stop_reason");
    if (!stop.namesSomething || childrenOf(record, project).length > 0) return undefined;
    return holds(`Nothing follows the stop reason ${stop.shown}.`, stop);
  },
);

/** The places in a step that cannot be read, and may be where it invoked a capability. */
function mayHide(step: Cell, capability: string): Cell[] {
  if (!listsCandidates(step)) return [step.at("candidates")];
  return candidatesOf(step).flatMap((candidate) => {
    if (isUnreadEntry(candidate)) return candidate;
    const chosen = candidate.at("chosen");
    if (!chosen.flag && !isUnreadFlag(chosen)) return [];
    const names = [candidate.at("id"), ...candidate.all("routes_to[]")];
    return names.some(({ text }) => text === capability)
      ? chosen
      : names.filter((id) => id.absence);
  });
}

export const claimedMeansInvoked = routeRule(
  "claimed-means-invoked",
  "The closing report lists only capabilities that some step of the route invoked.",
  (route, record, project) => {
    const reported = route.at("reported");
    if (!reported.exists || reported.absence) {
      return cannotTell("The route does not say what its closing report claimed.", reported);
    }
    // The report closes the whole task, and may stand on any of its steps.
    const { steps, top } = chainOf(record, project);
    const family = withDescendants(steps[0] ?? record, project).map(({ root }) => root);
    const invoked = family.flatMap((root) => [
      ...chosenOf(root).map(idOf),
      ...delegatesOf(root).map((id) => id.shown),
    ]);
    const unfounded = reported.items.filter(
      (claim) => claim.namesSomething && !invoked.includes(claim.shown),
    );
    if (unfounded.length === 0 && reported.hasGap) {
      return cannotTell("The route does not say all that its closing report claimed.", reported);
    }
    if (unfounded.length === 0) return holds("The report claims only what was invoked.", reported);
    const claims = inWords(unfounded.map((claim) => claim.shown));
    if (top === "missing_parent") {
      const message = `The report claims ${claims}, and an earlier step was not found.`;
      return cannotTell(message, unfounded, route.at("parent_route_id"));
    }
    const gaps = unfounded.map((claim) => family.flatMap((step) => mayHide(step, claim.shown)));
    if (gaps.every((places) => places.length > 0)) {
      const message = `The report claims ${claims}, and not every choice of the route is stated.`;
      return cannotTell(message, unfounded, some(gaps.flat()));
    }
    return broken(`The report claims ${claims}, which no step chose or delegated to.`, unfounded);
  },
);
