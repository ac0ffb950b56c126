import { ROUTE_MODES, ROUTE_STOP_REASONS, TIERS } from "@/lib/model/routing";
import type { DecisionList } from "../decision-list";
import { chosenOf, idOf, tierOf } from "./candidates";

export const routeList = {
  name: "route",
  includes: ({ kind }) => kind === "capability_route",
  dimensions: {
    mode: { words: ROUTE_MODES, of: ({ root }) => [root.at("mode").text] },
    tier: { words: TIERS, of: ({ root }) => chosenOf(root).map(tierOf) },
    chosen: { of: ({ root }) => chosenOf(root).map(idOf) },
    stop_reason: { words: ROUTE_STOP_REASONS, of: ({ root }) => [root.at("stop_reason").text] },
  },
} satisfies DecisionList;
