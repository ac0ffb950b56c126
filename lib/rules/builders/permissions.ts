import type { Cell } from "@/lib/model/cell";
import { inWords } from "@/lib/model/in-words";
import { hidesName, nameCellOf } from "@/lib/model/list-entries";
import type { StoredRecord } from "@/lib/model/record";
import type { Cite } from "@/lib/model/source";
import type { ToolName } from "@/lib/model/tool-aliases";
import { broken, cannotTell, holds, type Outcome } from "../rule";
import { some } from "./wording";

export interface Request {
  /** The start of the sentence: "Tool Read ran". */
  lead: string;
  source: Cite;
  names: ToolName[];
  /** Further words that a contract may block it by. */
  alsoBlockedAs?: string[];
  allowedList: "allowed_tools" | "allowed_skills";
  blockedList: "blocked_actions" | "blocked_skills";
  /** A last sentence for a name that is on no list. */
  hint?: string;
}

const nameIn = (entry: Cell) => nameCellOf(entry, "name").text;
const isUnnamed = (entry: Cell) => hidesName(entry, "name");

/** Whether a contract may allow more than a list of it shows. */
export function isPartial(list: Cell): boolean {
  return !list.exists || list.items.some(isUnnamed);
}

function contractsInWords(contracts: StoredRecord[]): string {
  const names = contracts.map(({ id }) => id ?? "(no id)");
  return `${contracts.length > 1 ? "contracts" : "contract"} ${inWords(names)}`;
}

function stanceOf(contract: StoredRecord, request: Request) {
  const names: (string | undefined)[] = request.names.map(({ name }) => name);
  const blockable = [...names, ...(request.alsoBlockedAs ?? [])];
  const list = contract.root.at(request.allowedList);
  const blocked = contract.root.at(request.blockedList).items;
  return {
    contract,
    agent: contract.root.at("agent_id").text,
    list,
    allowance: list.items.find((entry) => names.includes(nameIn(entry))),
    block: blocked.find((entry) => blockable.includes(entry.text)),
    hiddenBlock: blocked.find(isUnnamed),
  };
}

function agentsOf(stances: { agent?: string }[]) {
  return new Set(stances.map(({ agent }) => agent));
}

/** Whether contracts allow something. A block binds an agent even if another of its own allows it. */
export function permission(request: Request, contracts: StoredRecord[]): Outcome {
  const { lead, source, allowedList, blockedList, hint = "" } = request;
  const stances = contracts.map((contract) => stanceOf(contract, request));
  const blocking = stances.filter(({ block }) => block);
  const blockedAgents = agentsOf(blocking);
  const open = stances.filter(({ agent }) => !blockedAgents.has(agent));
  const allowedAgents = agentsOf(open.filter(({ allowance }) => allowance));
  const inDoubt = open.filter(({ agent, hiddenBlock }) => hiddenBlock && allowedAgents.has(agent));
  const doubtedAgents = agentsOf(inDoubt);

  const allowing = open.find(({ agent, allowance }) => allowance && !doubtedAgents.has(agent));
  if (allowing?.allowance) {
    const { contract, allowance } = allowing;
    const alias = request.names.find(({ name }) => name === nameIn(allowance));
    const as = alias?.source ? ` as ${alias.name}` : "";
    const message = `${lead}, and is allowed${as} by ${contractsInWords([contract])}.`;
    return holds(message, source, allowance, alias?.source);
  }
  const [doubted] = inDoubt;
  if (doubted) {
    const message = `${lead}, and ${contractsInWords([doubted.contract])} has no full list of ${blockedList}.`;
    return cannotTell(message, source, doubted.hiddenBlock);
  }
  const silent = open.find(({ list }) => isPartial(list));
  if (silent) {
    const lacking = silent.list.exists ? `full list of ${allowedList}` : allowedList;
    const message = `${lead}, and ${contractsInWords([silent.contract])} has no ${lacking}.`;
    return cannotTell(message, source, silent.list);
  }
  if (blocking.length > 0) {
    const by = contractsInWords(blocking.map(({ contract }) => contract));
    const blocks = some(blocking).map(({ block }) => block);
    return broken(`${lead}, but is blocked by ${by}.`, source, blocks);
  }
  const message = `${lead}, but is not in ${allowedList} of ${contractsInWords(contracts)}. ${hint}`;
  const lists = some(stances).map(({ list }) => list);
  return broken(message.trimEnd(), source, lists);
}

export function skillPermission(
  lead: string,
  skill: string,
  source: Cite,
  contracts: StoredRecord[],
): Outcome {
  const lists = { allowedList: "allowed_skills", blockedList: "blocked_skills" } as const;
  return permission({ lead, source, names: [{ name: skill }], ...lists }, contracts);
}
