import type { Cell } from "@/lib/model/cell";
import { isObject } from "@/lib/model/json";
import type { AmountStatement, NameStatement, TextStatement } from "@/lib/model/statement";

export function says(
  about: TextStatement["about"],
  cell: Cell,
  details: Pick<TextStatement, "time" | "aside"> = {},
): TextStatement[] {
  return cell.exists ? [{ about, cell, ...details }] : [];
}

export function remarks(about: TextStatement["about"], cell: Cell): TextStatement[] {
  return says(about, cell, { aside: true });
}

/** A figure, bare or as `{ value, provenance }`. It is stated even when blank: a gap stops a sum. */
export function measures(
  about: AmountStatement["about"],
  cell: Cell,
  execution: string | undefined,
): AmountStatement {
  const provenance = cell.at("provenance").exists ? cell.at("provenance") : cell.at("availability");
  return {
    about,
    cell: isObject(cell.value) ? cell.at("value") : cell,
    provenance: provenance.exists ? provenance.shown : undefined,
    unit: about === "duration_seconds" ? "seconds" : cell.at("currency").givenName?.toUpperCase(),
    execution,
  };
}

/** The names in a list, each given bare or under one of `keys`. An empty list says "none". */
function naming(basis: NameStatement["basis"]) {
  return (about: NameStatement["about"], list: Cell, ...keys: string[]): NameStatement[] => {
    const { items } = list;
    if (list.exists && items.length === 0) return [{ about, basis, cell: list }];
    return items.map((item) => ({
      about,
      basis,
      cell: keys.map((key) => item.at(key)).find((cell) => cell.exists) ?? item,
      role: item.at("role").text,
    }));
  };
}

export const declares = naming("declared");
export const observes = naming("observed");

/** The agent of an execution that lists one, and no subagent. */
export function soleAgent(execution: Cell): string | undefined {
  const agents = observes("agent", execution.at("agents"), "agent_id");
  const delegates = observes("subagent", execution.at("subagents"), "subagent_id", "agent_id");
  const isAlone = delegates.every(({ cell }) => cell.givenName === undefined);
  return agents.length === 1 && isAlone ? agents[0]?.cell.givenName : undefined;
}

export function observesParticipants(execution: Cell): NameStatement[] {
  const agent = soleAgent(execution);
  const used = [
    ...observes("skill", execution.at("skills"), "skill_id"),
    ...observes("tool", execution.at("tools"), "tool_name"),
  ];
  return [
    ...observes("agent", execution.at("agents"), "agent_id"),
    ...observes("subagent", execution.at("subagents"), "subagent_id", "agent_id"),
    ...used.map((statement) => ({ ...statement, agent })),
  ];
}
