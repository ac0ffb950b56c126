import { contractsBinding, contractsOf, namedAgents, ownContracts } from "@/lib/model/agents";
import { inWords } from "@/lib/model/in-words";
import type { StoredRecord } from "@/lib/model/record";
import type { Slice } from "@/lib/model/slice";
import { namesOfTool } from "@/lib/model/tool-aliases";
import { skillUses, toolUses, type Use } from "@/lib/model/uses";
import { all, any, is, isNot, named, says } from "../builders/conditions";
import { evidenceOutcome } from "../builders/evidence";
import { recordRule } from "../builders/implications";
import { permission, skillPermission } from "../builders/permissions";
import { checkEachCall, checkEachName, unnamedCalls, unnamedSkills } from "../builders/uses";
import { some } from "../builders/wording";
import { cannotTell, type Outcome, type Outcomes, type RuleFamily } from "../rule";
import { actionsWithinAutonomy } from "./autonomy";
import { writesWithLeaveToRead } from "./writes";

const kinds = ["agent_contract" as const];

const ALIAS_HINT = "If the contract has another name for it, add an alias to observatory.yaml.";

/** A check of one use against the contracts that bind its agent. */
function underContract(
  slice: Slice,
  noun: "Tool" | "Skill",
  check: (lead: string, use: Use, contracts: StoredRecord[]) => Outcome,
) {
  return (use: Use): Outcome => {
    const lead = `${noun} ${use.name} ran${use.agent === undefined ? "" : ` for ${use.agent}`}`;
    const contracts = contractsBinding(slice, use.agent);
    if (contracts.length > 0) return check(lead, use, contracts);
    return cannotTell(`${lead}. An Agent Harness Contract is needed to judge it.`, use.source);
  };
}

function toolsAreAllowed(slice: Slice): Outcomes {
  const check = underContract(slice, "Tool", (lead, { name, source, actions }, contracts) =>
    permission(
      {
        lead,
        source,
        names: namesOfTool(slice, name),
        alsoBlockedAs: actions?.actionType === undefined ? [] : [actions.actionType],
        allowedList: "allowed_tools",
        blockedList: "blocked_actions",
        hint: ALIAS_HINT,
      },
      contracts,
    ),
  );
  return [
    ...checkEachCall(toolUses(slice), check),
    ...writesWithLeaveToRead(slice),
    ...unnamedCalls(slice),
  ];
}

function skillsAreAllowed(slice: Slice): Outcomes {
  const check = underContract(slice, "Skill", (lead, { name, source }, contracts) =>
    skillPermission(lead, name, source, contracts),
  );
  return [...checkEachName(skillUses(slice), check), ...unnamedSkills(slice)];
}

function agentsHaveContracts(slice: Slice): Outcomes {
  const inRecords = evidenceOutcome(slice, "contract");
  const inLogsOnly = [...namedAgents(slice).values()].filter(
    ({ name, namedByLog }) => namedByLog && ownContracts(slice, name).length === 0,
  );
  if (!inRecords || inLogsOnly.length === 0 || contractsOf(slice).length === 0) return inRecords;
  const names = inWords(inLogsOnly.map(({ name }) => name));
  const message = `A linked run names ${names}, and no contract does. Name the run's agent in observatory.yaml.`;
  const cites = some(inLogsOnly).map(({ source }) => source);
  return [inRecords, cannotTell(message, cites)];
}

export const contractRules: RuleFamily = {
  title: "Agent Harness Contracts",
  rules: [
    recordRule({
      id: "write-needs-gate",
      description: "Above low risk, a contract that lets a tool write or execute gates each write.",
      basis: "schema",
      kinds,
      when: (it) =>
        all(
          isNot(it.at("task_boundary.risk_level"), "low"),
          any(it.all("allowed_tools[].permission").map((cell) => says(cell, "write", "execute"))),
        ),
      must: (it) => is(it.at("gates.before_write"), true),
    }),
    recordRule({
      id: "hard-to-reverse-needs-recovery",
      description: "A contract for work that is hard to reverse requires rollback and a review.",
      basis: "schema",
      kinds,
      when: (it) => is(it.at("task_boundary.reversibility"), "hard_to_reverse"),
      must: (it) =>
        all(is(it.at("rollback.required"), true), is(it.at("human_review.required"), true)),
    }),
    recordRule({
      id: "autonomy-is-bounded",
      description: "A contract for an autonomous agent blocks some action and requires rollback.",
      basis: "schema",
      kinds,
      when: (it) => is(it.at("autonomy_level"), "autonomous_within_bounds"),
      must: (it) => all(named(it.at("blocked_actions")), is(it.at("rollback.required"), true)),
    }),
    {
      id: "autonomy-limits-actions",
      description:
        "An observer changes nothing; otherwise a human approves what the autonomy level reserves for one.",
      basis: "contract",
      slice: actionsWithinAutonomy,
    },
    {
      id: "agent-runs-under-ahc",
      description: "Each agent and subagent has an Agent Harness Contract.",
      basis: "contract",
      slice: agentsHaveContracts,
    },
    {
      id: "tool-within-contract",
      description:
        "Every tool that ran is allowed, and not blocked, by its agent's contract. One that may only read wrote nothing.",
      basis: "observatory",
      slice: toolsAreAllowed,
    },
    {
      id: "skill-within-contract",
      description: "Every skill that ran is allowed, and not blocked, by its agent's contract.",
      basis: "observatory",
      slice: skillsAreAllowed,
    },
  ],
};
