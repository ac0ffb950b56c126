import type { Cell } from "./cell";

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

/** An entry may be an object or a bare name. */
export function nameCellOf(entry: Cell, about: RoutingChoice["about"]): Cell {
  const [, , nameKey] = LISTS.find(([listed]) => listed === about)!;
  return entry.text === undefined ? entry.at(nameKey) : entry;
}

/** What a routing decision chose. */
export function choicesOf(routing: Cell): RoutingChoice[] {
  return LISTS.flatMap(([about, list, , reasonKey]) =>
    routing.at(list).items.flatMap((entry) => {
      const cell = nameCellOf(entry, about);
      const name = cell.givenName;
      return name === undefined ? [] : { about, name, cell, reason: entry.at(reasonKey) };
    }),
  );
}
