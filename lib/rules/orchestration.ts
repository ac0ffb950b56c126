import { contractsOf } from "@/lib/model/agents";
import type { Cell } from "@/lib/model/cell";
import { isOneOf } from "@/lib/model/collections";
import {
  ALL_RISK_CLASSES,
  CONTRACT_GATES,
  PERMISSION_DECISIONS,
  SIDE_EFFECTS,
} from "@/lib/model/governance-vocabulary";
import { inWords } from "@/lib/model/in-words";
import type { Slice } from "@/lib/model/slice";
import { recordsOf } from "@/lib/model/slice-records";
import { isSameTool } from "@/lib/model/tool-aliases";
import { LOOP_PATTERNS, POLICY_VERDICTS } from "@/lib/model/vocabulary";
import { all, any, bounded, type Condition, filled, named, says } from "./builders/conditions";
import { evidenceOutcome } from "./builders/evidence";
import { implies, recordRule } from "./builders/implications";
import { isPartial, skillPermission } from "./builders/permissions";
import { some, stated, titleOf } from "./builders/wording";
import { broken, cannotTell, holds, type Outcome, type Outcomes, type RuleFamily } from "./rule";

const kinds = ["orchestration_contract" as const];

const VOLUME_PATTERNS = ["fan_out_and_synthesize", "generate_and_filter", "tournament_compare"];
const PATTERNS_BY_BLOCK = {
  routing_logic: ["classify_and_act"],
  scoring_logic: ["tournament_compare"],
  filter_logic: ["generate_and_filter"],
  rerun_logic: LOOP_PATTERNS,
};
const GOVERNANCE_WORDS = [
  ...CONTRACT_GATES,
  ...ALL_RISK_CLASSES,
  ...SIDE_EFFECTS,
  ...PERMISSION_DECISIONS,
  ...POLICY_VERDICTS,
];

function usesPattern(contract: Cell, patterns: readonly string[]) {
  const cells = [contract.at("pattern"), ...contract.all("stages[].pattern")];
  return any(cells.map((cell) => says(cell, ...patterns)));
}

/** A flag alone, such as `deterministic: false`, describes nothing. */
function described(block: Cell): Condition {
  const said = block.members.filter((member) => member.namesSomething);
  const hasOnlyFlags = said.length > 0 && said.every(({ flag }) => flag !== undefined);
  return named(hasOnlyFlags ? block.at("description") : block);
}

function allBounded(block: Cell, ...keys: string[]) {
  return all(keys.map((key) => bounded(block.at(key))));
}

/** A block that only says "none" or "not applicable" describes no rerun. */
function reruns(contract: Cell) {
  const bounds = ["stop_condition", "max_iterations"].map((key) =>
    contract.at(`rerun_logic.${key}`),
  );
  const description = contract.at("rerun_logic.description");
  const isWaived = /^(none|no\b(?! (limit|bound|cap|max))|not |never|n\/a)/i.test(
    description.text ?? "",
  );
  const isUnlimited = says(contract.at("rerun_logic.max_iterations"), "unlimited").met;
  const signs = isWaived && !isUnlimited ? [] : [description, ...bounds].map(named);
  return any(usesPattern(contract, LOOP_PATTERNS), signs);
}

function stagesAreBound(slice: Slice): Outcomes {
  const contracts = contractsOf(slice);
  return recordsOf(slice, "orchestration_contract").flatMap((orchestration) => {
    const stages = orchestration.root.at("stages");
    if (!stages.filled) return [];
    if (contracts.length === 0) {
      const outcome = slice.projection.has_run ? broken : cannotTell;
      const message = `${titleOf(orchestration)} has stages, and no Agent Harness Contract bounds them.`;
      return outcome(message, stages);
    }
    const skills = orchestration.root
      .all("stages[].skill_used[]")
      .flatMap(({ givenName, cite }) => {
        if (givenName === undefined) return [];
        return skillPermission(`A stage uses skill ${givenName}`, givenName, cite, contracts);
      });
    const cited = some(contracts).map(({ root }) => root);
    return [holds("The slice has a contract for its stages.", stages, cited), ...skills];
  });
}

function safetyUsesKnownWords(slice: Slice): Outcomes {
  const contracts = contractsOf(slice);
  const tools = contracts.flatMap(({ root }) => root.all("allowed_tools[].name"));
  const toolLists = contracts.map(({ root }) => root.at("allowed_tools"));
  const mayHaveMoreTools = contracts.length === 0 || toolLists.some(isPartial);
  const isContractTool = (word: string) =>
    tools.some((tool) => isSameTool(slice, word, tool.shown));

  const judge = (cell: Cell, isTool: boolean): Outcome => {
    const word = cell.shown;
    if (isOneOf(word, GOVERNANCE_WORDS) || (isTool && isContractTool(word))) {
      return holds(`${stated(cell)}, a known word.`, cell);
    }
    const known = isTool ? "a tool of any contract" : "a contract gate or a verdict";
    const isUnsure = /\s/.test(word) || cell.withheld || (isTool && mayHaveMoreTools);
    const message = `${stated(cell)}, which is not ${known}, nor an AHGE class.`;
    return (isUnsure ? cannotTell : broken)(message, cell, isTool ? some(toolLists) : []);
  };
  return recordsOf(slice, "orchestration_contract").flatMap(({ root }) => {
    const entries = (list: string) =>
      root.all(`safety.${list}[]`).filter((cell) => cell.namesSomething);
    return [
      ...entries("allowed_tools").map((cell) => judge(cell, true)),
      ...entries("approval_gates").map((cell) => judge(cell, false)),
    ];
  });
}

function volumeHasReaders(slice: Slice): Outcomes {
  const contracts = recordsOf(slice, "orchestration_contract");
  const volume = any(contracts.map(({ root }) => usesPattern(root, VOLUME_PATTERNS)));
  if (!volume.met) return undefined;
  const reviews = recordsOf(slice, "debt_review");
  if (reviews.length === 0) {
    const cells = volume.facts.map(({ cell }) => cell);
    const patterns = inWords(cells.map((cell) => cell.shown));
    const message = `The slice uses ${patterns}. A comprehension debt review is needed to show who reads the output.`;
    return cannotTell(message, some(cells));
  }
  return reviews.flatMap(({ root }) => {
    const readership = ["artifacts_reviewed_by_human", "reviewer_capacity"];
    return implies(volume, any(readership.map((key) => filled(root.at(key))))) ?? [];
  });
}

export const orchestrationRules: RuleFamily = {
  title: "Orchestration",
  rules: [
    {
      id: "orchestration-contract-required",
      description: "An orchestrated workflow has an orchestration contract.",
      basis: "contract",
      slice: (slice) => evidenceOutcome(slice, "orchestration"),
    },
    recordRule({
      id: "rerun-bounded",
      description: "A rerun has a stop condition and a limit on iterations.",
      basis: "contract",
      kinds,
      when: reruns,
      must: (it) => allBounded(it.at("rerun_logic"), "stop_condition", "max_iterations"),
    }),
    recordRule({
      id: "orchestration-budget-set",
      description: "An orchestration contract limits tokens, runtime and parallel agents.",
      basis: "contract",
      kinds,
      must: (it) => allBounded(it.at("budget"), "max_tokens", "max_runtime", "max_parallel_agents"),
    }),
    {
      id: "decision-logic-documented",
      description: "Routing, scoring, filtering or rerunning that a pattern implies is described.",
      basis: "contract",
      records: {
        kinds,
        check: (contract) =>
          Object.entries(PATTERNS_BY_BLOCK).flatMap(
            ([block, patterns]) =>
              implies(usesPattern(contract, patterns), described(contract.at(block))) ?? [],
          ),
      },
    },
    recordRule({
      id: "audit-declared",
      description: "An orchestration contract says in advance what its audit will hold.",
      basis: "contract",
      kinds,
      must: (it) => named(it.at("audit")),
    }),
    {
      id: "stage-under-ahc",
      description: "Stages run under an Agent Harness Contract that allows their skills.",
      basis: "contract",
      slice: stagesAreBound,
    },
    {
      id: "safety-reuses-vocabulary",
      description:
        "An orchestration's allowed tools and approval gates use the words of the contracts and of AHGE.",
      basis: "contract",
      slice: safetyUsesKnownWords,
    },
    {
      id: "volume-declares-readership",
      description: "Work that produces output in volume says how much of it people read.",
      basis: "contract",
      slice: volumeHasReaders,
    },
  ],
};
