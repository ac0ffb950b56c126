/** Best first. The order belongs to the routing policy; it is not a ranking of ours. */
export const TIERS = [
  "user-requested",
  "domain-specialist",
  "workflow-skill",
  "connector",
  "mcp-tool",
  "native-tool",
  "generic-router",
  "model-reasoning",
] as const;

export const PASS_OVER_REASONS = [
  "unavailable",
  "incompatible",
  "disconnected",
  "context-too-costly",
  "cannot-complete",
] as const;

export const OVERRIDES = ["user-constraint", "safety", "host-rule"] as const;

export const ROUTE_MODES = [
  "direct",
  "complementary",
  "sequential",
  "discovery",
  "native-fallback",
] as const;

export const ROUTE_STOP_REASONS = [
  "task-done",
  "no-further-gain",
  "depth-limit",
  "needs-user",
  "safety",
] as const;

/** In the order in which they separate two specialists. */
export const TIE_BREAKS = ["narrower", "connected", "cheaper", "preferred"] as const;

export const MAX_ROUTE_DEPTH = 4;

/** What a route's format notes before unlisted values are dropped. A name not kept is null. */
export type RouteFacts = { scores: { candidate: number; field: string | null }[] };
