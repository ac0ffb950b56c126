import { type Decide, rulesFor } from "../decision-rule";
import { cannotTell } from "../rule";
import { listsCandidates } from "./candidates";
import { despiteDoubts } from "./doubts";

export function routeRule(id: string, description: string, decide: Decide) {
  return rulesFor(["capability_route"])(id, description, despiteDoubts(decide));
}

/** A rule that cannot be decided for a route which does not list its candidates. */
export function candidatesRule(id: string, description: string, decide: Decide) {
  return routeRule(id, description, (route, record, project) => {
    if (listsCandidates(route)) return decide(route, record, project);
    return cannotTell("The route does not list its candidates.", route.at("candidates"));
  });
}
