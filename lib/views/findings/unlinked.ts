import { unique } from "@/lib/model/collections";
import type { Database } from "@/lib/store/database";
import type { TalliedFacet } from "@/lib/store/facets";
import { countInSpan } from "../actions/counts";
import { isAllTime, type Scope } from "../core/filters";
import { spanOf } from "../core/period";
import { rollUps } from "../core/roll-ups";

const IN_PROJECT = "f.project = coalesce(@project, f.project)";
const KEY = "f.project || ' ' || f.rule || ' ' || f.result || ' ' || coalesce(f.tool, '')";
const KEYS = "(SELECT value FROM json_each(@unlinked))";

/** SQL on `findings f` of unlinked actions. One is in a period if any of its actions is. */
export function unlinkedInScope(db: Database, scope: Scope) {
  const project = scope.project ?? null;
  if (isAllTime(scope)) return { condition: IN_PROJECT, parameters: { project } };

  // Only a finding with no dated action at all is undated.
  const span = spanOf(scope.undated ? { undated: false } : scope);
  const unlinked = rollUps(db).counts.remember({ unlinkedFindings: span }, () => {
    const flagged = [...rollUps(db).facets.values()].filter(
      ({ linked, findings }) => !linked && findings.length > 0,
    );
    const keys = countInSpan(db, flagged, span).flatMap(({ facet }) => keysOf(facet));
    return JSON.stringify(unique(keys));
  });
  return {
    condition: `${IN_PROJECT} AND ${KEY} ${scope.undated ? "NOT IN" : "IN"} ${KEYS}`,
    parameters: { project, unlinked },
  };
}

function keysOf({ project, findings, tool = "" }: TalliedFacet): string[] {
  return findings.map((finding) => `${project} ${finding} ${tool}`);
}
