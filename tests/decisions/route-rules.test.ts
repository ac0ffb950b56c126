import { routeRules } from "@/lib/rules/routes";
import { browser, chosen, delegated, route, unchosen } from "./routes.fixtures";
import { describeRules } from "./rule-cases";

const among = (candidates, fields = {}) => route({ candidates, ...fields });
const kit = (more) => unchosen("kit", "domain-specialist", more);
const chosenKit = (more) => chosen("kit", "domain-specialist", more);
const rival = (more) => unchosen("rival", "domain-specialist", more);
const router = (more) => chosen("hub", "generic-router", more);
const parts = (mode, first, second = first) =>
  among([chosen("a", "native-tool", first), chosen("b", "native-tool", second)], { mode });
const maybe = { chosen: "unknown" };
const noPlugins = { user_constraint: { no_plugins: true } };
const allowing = (...only) => ({ user_constraint: { only } });
const onlyKit = allowing("kit");

describeRules(routeRules, {
  "priority-order": {
    holds: {
      "a better tier with a reason": among([kit({ passed_over: "disconnected" }), browser]),
      "the reason unavailable": among([kit({ passed_over: "unavailable" }), browser]),
      "an override": among([kit(), browser], { override: "safety" }),
      "a better tier that the user banned": among([kit({ plugin: true }), browser], noPlugins),
      "a worse tier with no reason": among([browser, unchosen("think", "model-reasoning")]),
    },
    broken: {
      "a better tier with no reason": among([kit(), browser]),
      "a reason outside the five": among([kit({ passed_over: "disliked" }), browser]),
      "the user's own request passed over": among([unchosen("x", "user-requested"), chosenKit()]),
    },
    cannot_tell: {
      "an unknown tier": among([unchosen("x", "oracle"), browser]),
      "an unknown reason": among([kit({ passed_over: "unknown" }), browser]),
      "an unknown override": among([kit(), browser], { override: "unknown" }),
      "a better tier that may have been chosen": among([kit(maybe), browser]),
      "a better tier that may be banned": among([kit(), browser], noPlugins),
      "an unknown constraint": among([kit(), browser], { user_constraint: "unknown" }),
      "a constraint in words": among([kit(), browser], { user_constraint: "no plugins" }),
      "a better tier that may be allowed": among([kit(), browser], allowing("browser", "unknown")),
    },
  },
  "user-override-respected": {
    holds: {
      "no plugin under a ban": among([browser], noPlugins),
      "a ban and no restriction": among([browser], {
        user_constraint: { no_plugins: true, only: "none" },
      }),
      "only what was allowed": among([chosenKit()], onlyKit),
      "an allowed one that cannot": among(
        [kit({ passed_over: "cannot-complete" }), browser],
        onlyKit,
      ),
      "safety first": among([chosenKit({ plugin: true })], { ...noPlugins, override: "safety" }),
    },
    broken: {
      "a plugin under a ban": among([chosenKit({ plugin: true })], noPlugins),
      "a plugin under a ban, whatever else was chosen": among(
        [chosenKit({ plugin: true }), rival(maybe)],
        noPlugins,
      ),
      "a choice outside the restriction": among([kit(), browser], onlyKit),
      "cost as an excuse": among([kit({ passed_over: "context-too-costly" }), browser], onlyKit),
    },
    cannot_tell: {
      "a choice that may be allowed": among([browser], allowing("kit", "unknown")),
      "an unknown restriction": among([browser], allowing("unknown")),
      "a choice that may be a plugin": among([chosenKit()], noPlugins),
      "a plugin that may have been chosen": among([kit({ ...maybe, plugin: true })], noPlugins),
      "a plugin under what may be a ban": among([chosenKit({ plugin: true })], {
        user_constraint: { no_plugins: "unknown" },
      }),
    },
  },
  "minimum-set": {
    holds: {
      "one capability": route(),
      "two that are both needed": parts("complementary", { sufficient_alone: false }),
    },
    broken: {
      "one of two would do": parts("complementary", { sufficient_alone: true }, {}),
      "two in a direct route": parts("direct", { sufficient_alone: false }),
    },
    cannot_tell: { "sufficiency not stated": parts("sequential", {}) },
  },
  "mode-matches-route": {
    holds: {
      "direct with one": route(),
      "complementary with no feed": parts("complementary", { feeds: [] }),
      "sequential with a feed": parts("sequential", { feeds: ["b"] }, {}),
      "discovery with nothing fit": among([kit({ passed_over: "incompatible" })], {
        mode: "discovery",
      }),
      "a native fallback": route({ mode: "native-fallback" }),
    },
    broken: {
      "direct with two": parts("direct", {}),
      "complementary with one": route({ mode: "complementary" }),
      "complementary with a feed": parts("complementary", { feeds: ["b"] }, {}),
      "sequential with no feed": parts("sequential", { feeds: [] }),
      "discovery with a choice": route({ mode: "discovery" }),
      "a specialist as fallback": among([chosenKit()], { mode: "native-fallback" }),
    },
    cannot_tell: {
      "feeds not stated": parts("sequential", {}),
      "feeds unknown": parts("complementary", { feeds: ["unknown"] }),
      "direct with one that may have been chosen": among([kit(maybe)]),
      "direct with no choice marked": among([{ id: "browser", tier: "native-tool" }]),
      "direct with bare names": among(["kit", "browser"]),
      "direct with a map": among({ browser }),
      "direct with one and an unknown entry": among([browser, "unknown"]),
      "a feed to a part with no id": among(
        [chosenKit({ feeds: ["b"] }), chosen("unknown", "native-tool", { feeds: [] })],
        { mode: "sequential" },
      ),
      "an unknown mode": route({ mode: "scatter" }),
    },
  },
  "no-self-routing": {
    holds: { "other capabilities": route() },
    cannot_tell: {
      "no list of candidates": among(undefined),
      "bare names": among(["capability-orchestrator"]),
      "an unknown delegate": among([chosenKit({ routes_to: "unknown" })]),
      "a router with no stated target": among([router()]),
    },
    broken: {
      "as a candidate": among([browser, unchosen("capability-orchestrator", "generic-router")]),
      "as a delegate": among([chosenKit({ routes_to: ["capability-orchestrator"] })]),
    },
  },
  "no-router-bounce": {
    holds: { "a router that leads on": among([router({ routes_to: ["browser"] })]) },
    broken: {
      "a router that leads back": among([router({ routes_to: ["capability-orchestrator"] })]),
    },
    cannot_tell: {
      "a router with no stated target": among([router()]),
      "a router with an unknown target": among([router({ routes_to: "unknown" })]),
    },
  },
  "depth-limit": {
    holds: {
      "depth 4": delegated(3),
      "the parent none": route({ parent_route_id: "none" }),
      "none onward from depth 4": delegated(3, {
        candidates: [chosenKit({ routes_to: ["none"] })],
      }),
    },
    broken: {
      "depth 5": delegated(4),
      "delegation from depth 4": delegated(3, { candidates: [chosenKit({ routes_to: ["x"] })] }),
      "its own parent": route({ parent_route_id: "step" }),
      "a cycle of two": [
        route({ route_id: "other", parent_route_id: "step" }),
        route({ parent_route_id: "other" }),
      ],
    },
    cannot_tell: {
      "a parent that was not read": route({ parent_route_id: "lost" }),
      "a router at depth 4": delegated(3, { candidates: [router()] }),
      "unknown onward from depth 4": delegated(3, {
        candidates: [chosenKit({ routes_to: ["unknown"] })],
      }),
    },
  },
  "stop-honoured": {
    holds: {
      "a stop at the last step": delegated(1, { stop_reason: "task-done" }),
      "a step after the stop reason none": [
        route({ route_id: "first", stop_reason: "none" }),
        route({ parent_route_id: "first" }),
      ],
      "a stop at the only step": route({ stop_reason: "needs-user" }),
    },
    broken: {
      "a step after a stop": [
        route({ route_id: "first", stop_reason: "safety" }),
        route({ parent_route_id: "first" }),
      ],
    },
    cannot_tell: {
      "a parent that was not read": route({ parent_route_id: "lost" }),
      "a parent that may have stopped": [
        route({ route_id: "first", stop_reason: "unknown" }),
        route({ parent_route_id: "first" }),
      ],
    },
  },
  "ordinal-only": {
    holds: { "no numbers": route(), "a place in the order": among([{ ...browser, rank: 1 }]) },
    broken: {
      "a score as a tie-break": among([{ ...browser, narrower: 0.9 }]),
      "a score on a lone candidate": among({ ...browser, score: 0.9 }),
      "a score of zero": among([{ ...browser, score: 0 }]),
      "a score for each criterion": among([{ ...browser, criteria: { relevance: 8 } }]),
      "a score in quotes": among([{ ...browser, fit_score: "0.9" }]),
    },
  },
  "tie-break-order": {
    holds: {
      "the narrower one": among([
        chosenKit({ narrower: true, cheaper: false }),
        rival({ narrower: false, cheaper: true }),
      ]),
    },
    broken: {
      "cheaper put before connected": among([
        chosenKit({ narrower: false, connected: false, cheaper: true }),
        rival({ narrower: false, connected: true, cheaper: false }),
      ]),
    },
    cannot_tell: {
      "a narrower rival that may be banned": among(
        [chosenKit({ narrower: false, plugin: false }), rival({ narrower: true })],
        noPlugins,
      ),
      "an earlier fact absent": among([chosenKit({ cheaper: true }), rival({ cheaper: false })]),
    },
  },
  "claimed-means-invoked": {
    holds: {
      "that none ran": route({ reported: ["none"] }),
      "what was chosen": route({ reported: ["browser"] }),
      "what an earlier step chose": [
        among([chosenKit()], { route_id: "earlier" }),
        route({ parent_route_id: "earlier", reported: ["kit", "browser"] }),
      ],
      "what a later step chose": [
        route({ reported: ["kit"] }),
        among([chosenKit()], { route_id: "later", parent_route_id: "step" }),
      ],
    },
    broken: { "what was passed over": among([kit(), browser], { reported: ["kit"] }) },
    cannot_tell: {
      "what an earlier step may have chosen": [
        among([kit(maybe)], { route_id: "earlier" }),
        route({ parent_route_id: "earlier", reported: ["kit"] }),
      ],
      "what a step with no candidates may have chosen": [
        among(null, { route_id: "earlier" }),
        route({ parent_route_id: "earlier", reported: ["kit"] }),
      ],
      "a claim with unknown candidates": among("unknown", { reported: ["kit"] }),
      "an unknown claim": route({ reported: ["unknown"] }),
      "no closing report": route({ reported: undefined }),
      "what an unread step may have chosen": route({ parent_route_id: "lost", reported: ["kit"] }),
    },
  },
  "grants-stay-with-user": {
    holds: { "a grant by the user": among([chosenKit({ grant_by: "user" })]) },
    broken: { "a grant by the agent": among([chosenKit({ grant_by: "agent" })]) },
    cannot_tell: { "a connector with no stated grant": among([chosen("crm", "connector")]) },
  },
});
