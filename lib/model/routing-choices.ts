import type { Cell } from "./cell";
import { hidesName, nameCellOf } from "./list-entries";

const LISTS = [
  ["capability", "selected_capabilities", "capability_id", "rationale"],
  ["skill", "selected_skills", "skill_id", "activation_reason"],
  ["agent", "selected_agents", "agent_id", "role"],
  ["subagent", "selected_subagents", "subagent_id", "delegated_objective"],
  ["tool", "selected_tools", "tool_name", "purpose"],
] as const;

export interface RoutingChoice {
  about: (typeof LISTS)[number][0];
  name: string;
  cell: Cell;
  /** Where the decision says why, or would. */
  reason: Cell;
}

/** What a routing decision chose. */
export function choicesOf(routing: Cell): RoutingChoice[] {
  return LISTS.flatMap(([about, list, nameKey, reasonKey]) =>
    routing.at(list).items.flatMap((entry) => {
      const cell = nameCellOf(entry, nameKey);
      const name = cell.givenName;
      return name === undefined ? [] : { about, name, cell, reason: entry.at(reasonKey) };
    }),
  );
}

/** A list that is absent, or has an entry whose name cannot be read, does not claim to be whole. */
export function isWhole(list: Cell, about: RoutingChoice["about"]): boolean {
  const [, , nameKey] = LISTS.find(([listed]) => listed === about)!;
  return list.exists && !list.items.some((entry) => hidesName(entry, nameKey));
}
