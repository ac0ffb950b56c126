import { isDefined } from "@/lib/model/collections";
import type { Database } from "@/lib/store/database";
import { putTerm, removeTerm } from "@/lib/store/terms";

const KINDS = ["tool", "skill", "agent", "capability"] as const;

/** Makes the names that search can find those that the roll-ups now hold. */
export function syncNameTerms(db: Database): void {
  for (const kind of KINDS) {
    // No action records a capability.
    const ofActions = kind === "capability" ? "" : `UNION SELECT DISTINCT ${kind} FROM facets`;
    const inUse = db.column<string | null>(
      `SELECT name FROM tags
       WHERE scope IN ('slice', 'run') AND dimension IN (@kind, 'declared_' || @kind)
       ${ofActions}`,
      { kind },
    );
    const names = new Set(inUse.filter(isDefined).filter((name) => name !== "unavailable"));
    for (const name of db.column<string>("SELECT name FROM terms WHERE kind = ?", kind)) {
      if (!names.delete(name)) removeTerm(db, { kind, name, project: "" });
    }
    for (const name of names) {
      putTerm(db, { kind, name, project: "", title: "" });
    }
  }
}
