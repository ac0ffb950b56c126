import type { ActionGroup } from "./action";
import { groupBy, unique } from "./collections";
import type { StoredRecord } from "./record";
import type { LinkedRun, SliceEvidence } from "./slice";
import { perSlice, recordsOf, referencesIn, statementsAbout, targetsOf } from "./slice-records";
import type { Cite } from "./source";

export interface AgentMention {
  name: string;
  about: "agent" | "subagent";
  basis: "declared" | "observed";
  source: Cite;
  role?: string;
  /** The name is only a log's own, such as a subagent type. No contract need use it. */
  namedByLog?: boolean;
  /** Nothing gives the subagent a name, so its run's id stands in. */
  isUnnamed?: boolean;
}

function mentionsInRecords(slice: SliceEvidence, about: AgentMention["about"]): AgentMention[] {
  return statementsAbout(slice, about).flatMap(({ cell, basis, role }) => {
    const name = cell.givenName;
    return name === undefined ? [] : { name, about, basis, role, source: cell.cite };
  });
}

function mentionInAction(action: ActionGroup): AgentMention[] {
  // A harness call has the agent of its run.
  if (action.agent === undefined || action.kind === "harness_call") return [];
  return [{ name: action.agent, about: "agent", basis: "observed", source: action.cite("agent") }];
}

function mentionInRun({ run, agent, namedAgent, source }: LinkedRun): AgentMention[] {
  const isChild = run.parent !== null;
  const name = agent ?? (isChild ? run.id : undefined);
  if (name === undefined) return [];
  const isUnnamed = agent === undefined;
  const namedByLog = namedAgent === undefined;
  const about = isChild ? "subagent" : "agent";
  const cited = namedByLog ? run.source : source;
  return [{ name, about, basis: "observed", source: cited, namedByLog, isUnnamed }];
}

export const agentMentions = perSlice((slice) => [
  ...mentionsInRecords(slice, "agent"),
  ...mentionsInRecords(slice, "subagent"),
  ...slice.actions.flatMap(mentionInAction),
  ...slice.runs.flatMap(mentionInRun),
]);

/** One mention of each agent and subagent: a record's where there is one, else a log's. */
export const namedAgents = perSlice((slice) => {
  const agents = new Map<string, AgentMention>();
  for (const mention of agentMentions(slice)) {
    const earlier = agents.get(mention.name);
    if (!earlier || (earlier.namedByLog && !mention.namedByLog)) agents.set(mention.name, mention);
  }
  return agents;
});

function routedContracts(slice: SliceEvidence, field: string) {
  const routings = recordsOf(slice, "routing_decision");
  return routings.flatMap((routing) =>
    referencesIn(slice, routing, field).map((reference) => ({ routing, reference })),
  );
}

/** The slice's own contracts, and those of other slices that its routing decisions point at. */
export const contractsOf = perSlice((slice) => {
  const routed = ["selected_agents[].ahc_ref", "selected_subagents[].ahc_ref"]
    .flatMap((field) => routedContracts(slice, field))
    .flatMap(({ reference }) => targetsOf([reference], "agent_contract"));
  const all = [...recordsOf(slice, "agent_contract"), ...routed];
  return [...new Map(all.map((contract) => [contract.row, contract])).values()];
});

const contractsByAgent = perSlice((slice) => {
  const byAgent = groupBy(contractsOf(slice), ({ root }) => root.at("agent_id").text);
  // A subagent may be placed under the contract of the agent that delegates to it.
  for (const { routing, reference } of routedContracts(slice, "selected_subagents[].ahc_ref")) {
    const entries = routing.root.at("selected_subagents").items;
    const entry = entries.find((each) => each.at("ahc_ref").pointer === reference.cell.pointer);
    const name = entry?.at("subagent_id").text;
    if (name === undefined || byAgent.has(name)) continue;
    byAgent.set(name, unique(targetsOf([reference], "agent_contract")));
  }
  return byAgent;
});

export function ownContracts(slice: SliceEvidence, agent: string): StoredRecord[] {
  return contractsByAgent(slice).get(agent) ?? [];
}

/** An agent's own contracts. Where no record names the agent, any contract of the slice may apply. */
export function contractsBinding(slice: SliceEvidence, agent: string | undefined): StoredRecord[] {
  if (agent === undefined) return contractsOf(slice);
  const own = ownContracts(slice, agent);
  const isNamedByRecord = namedAgents(slice).get(agent)?.namedByLog !== true;
  return own.length > 0 || isNamedByRecord ? own : contractsOf(slice);
}
