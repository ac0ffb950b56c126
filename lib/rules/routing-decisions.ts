import { type AgentMention, agentMentions } from "@/lib/model/agents";
import { valueOf } from "@/lib/model/field";
import { choicesOf, isWhole, type RoutingChoice } from "@/lib/model/routing-choices";
import type { Slice } from "@/lib/model/slice";
import { cellsOf, recordsOf } from "@/lib/model/slice-records";
import { isSameTool, sharedAlias } from "@/lib/model/tool-aliases";
import { skillUses, toolUses, type Use } from "@/lib/model/uses";
import { all, is, named } from "./builders/conditions";
import { implies, recordRule } from "./builders/implications";
import { checkEachCall, checkEachName, unnamedCalls, unnamedSkills } from "./builders/uses";
import { some } from "./builders/wording";
import { broken, cannotTell, holds, type Outcome, type Outcomes, type RuleFamily } from "./rule";

type About = Exclude<RoutingChoice["about"], "capability">;

function doubtFromAlias(slice: Slice, { name, source }: Use, chosen: RoutingChoice[]) {
  for (const choice of chosen) {
    const alias = sharedAlias(slice, name, choice.name);
    if (!alias) continue;
    const facts = `The tool ${name} ran, and the routing decision chose ${choice.name}`;
    const message = `${facts}. Both go by ${alias.name}, and may or may not be one tool.`;
    return cannotTell(message, source, choice.cell, alias.source);
  }
  return undefined;
}

function routedCheck(slice: Slice, choices: RoutingChoice[], about: About) {
  const isAgent = about === "agent" || about === "subagent";
  const chosen = choices.filter((it) =>
    isAgent ? it.about.endsWith("agent") : it.about === about,
  );
  const lists = cellsOf(slice, "routing_decision", `selected_${about}s`);
  const hint = about === "tool" ? " An alias in observatory.yaml may be what is missing." : "";

  return (use: Use & Pick<AgentMention, "namedByLog">): Outcome => {
    const { name, source, namedByLog } = use;
    const choice = chosen.find((it) =>
      about === "tool" ? isSameTool(slice, it.name, name) : it.name === name,
    );
    const lead = `The ${about} ${name} ran`;
    if (choice) return holds(`${lead}, and the routing decision chose it.`, source, choice.cell);
    if (!lists.some((list) => isWhole(list, about))) {
      const message = `${lead}, and the routing decision has no full list of ${about}s.`;
      return cannotTell(message, source, some(lists));
    }
    if (namedByLog && chosen.some((it) => it.about === about)) {
      const message = `${lead}. That is its log's name for it: give the routed one in observatory.yaml.`;
      return cannotTell(message, source, some(lists));
    }
    const doubt = about === "tool" ? doubtFromAlias(slice, use, chosen) : undefined;
    return (
      doubt ?? broken(`${lead}, but is not in selected_${about}s.${hint}`, source, some(lists))
    );
  };
}

function ranAsRouted(slice: Slice): Outcomes {
  const routings = recordsOf(slice, "routing_decision");
  if (routings.length === 0) return undefined;
  const choices = routings.flatMap(({ root }) => choicesOf(root));
  const agents = (about: About) =>
    agentMentions(slice)
      .filter((mention) => mention.about === about && mention.basis === "observed")
      .map((mention) => ({ ...mention, ran: true }));
  return [
    ...checkEachName(skillUses(slice), routedCheck(slice, choices, "skill")),
    ...checkEachName(agents("agent"), routedCheck(slice, choices, "agent")),
    ...checkEachName(agents("subagent"), routedCheck(slice, choices, "subagent")),
    ...checkEachCall(toolUses(slice), routedCheck(slice, choices, "tool")),
    ...unnamedCalls(slice),
    ...unnamedSkills(slice),
  ];
}

function noSkillDecides(slice: Slice): Outcomes {
  const { skills, capabilities, agents } = slice.projection;
  const names = new Set(
    [valueOf(skills) ?? [], valueOf(capabilities) ?? []].flat().map(({ name }) => name),
  );
  for (const { name } of valueOf(agents) ?? []) names.delete(name);
  const deciders = [
    ...cellsOf(slice, "action_audit", "approval_by").flatMap(({ items }) => items),
    ...cellsOf(slice, "permission_decision", "approver"),
    ...cellsOf(slice, "routing_decision", "decision_owner"),
  ];
  const usurpers = deciders.filter(({ text }) => text !== undefined && names.has(text));
  return usurpers.map((cell) =>
    broken(`${cell.name} is ${cell.shown}, a skill or capability of this slice.`, cell),
  );
}

export const routingDecisionRules: RuleFamily = {
  title: "Routing decisions",
  rules: [
    recordRule({
      id: "routing-reason-visible",
      description: "A routing decision says why it chose each capability, skill, agent and tool.",
      basis: "contract",
      kinds: ["routing_decision"],
      must: (routing) => all(choicesOf(routing).map(({ reason }) => named(reason))),
    }),
    {
      id: "routing-matches-run",
      description:
        "Every skill, agent and tool that ran is in the routing decision, if there is one.",
      basis: "observatory",
      slice: ranAsRouted,
    },
    {
      id: "capability-has-no-authority",
      description: "No skill or capability claims authority, approves an action or owns a routing.",
      basis: "contract",
      records: {
        kinds: ["visual_event"],
        check(event) {
          const claim = event.at("payload_metadata.governance_authority");
          return claim.flag === undefined ? undefined : implies(undefined, is(claim, false));
        },
      },
      slice: noSkillDecides,
    },
    {
      id: "no-second-lifecycle",
      description: "Lanes, roles and patterns add no states to a slice.",
      basis: "contract",
      undecidable:
        "It constrains how tools are built. The Observatory derives no state of its own.",
    },
  ],
};
