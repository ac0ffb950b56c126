import type { Database } from "@/lib/store/database";
import { rollUps } from "../core/roll-ups";

export const NAME_KINDS = ["tool", "skill", "agent", "capability"] as const;

/** A view and query with rows for the name, which may be only declared, or known only to a log. */
export function listOfUses(db: Database, kind: (typeof NAME_KINDS)[number], name: string): string {
  const rolledUp = rollUps(db);
  const query = new URLSearchParams({ [kind]: name });
  const isInActions =
    kind !== "capability" &&
    [...rolledUp.facets.values()].some((facet) => facet.kind !== "moment" && facet[kind] === name);

  if (kind === "tool" && isInActions) return `actions?${query}`;
  if (rolledUp.tag("slice", kind, name).size > 0) return `slices?${query}`;
  if (rolledUp.tag("run", kind, name).size > 0) return `runs?${query}`;
  return isInActions ? `actions?${query}` : `slices?${query}&declared=true`;
}
