import { MOST_PER_KIND } from "@/lib/model/search";
import { among, idsOf, isIn } from "@/lib/store/bitset";
import type { Database } from "@/lib/store/database";
import { spacedOut, type Term } from "@/lib/store/terms";
import { isAllTime, type Scope } from "../core/filters";
import { selectRuns } from "../runs/selection";
import { selectSlices } from "../slices/selection";
import type { Match, Question } from "./match";

/** Asks the full-text index once, and gives the function that lists the first matches of a kind. */
export function matchingTerms(db: Database, words: string[], question: Question) {
  // Words are letters and digits only, and quoted, so that none can be read as FTS syntax.
  const query = words.map((word) => `"${spacedOut(word)}"*`).join(" ");
  const found = idsOf(db, "SELECT rowid AS id FROM search(@query)", { query });
  const { isLookup, condition, parameters } = among("t.id", found);

  return (kind: Term["kind"]): Match[] => {
    const period = inPeriod(db, kind, question);
    const named = (comparison: "=" | "<>") =>
      db.all<Match>(
        `SELECT t.kind, t.name AS id, t.name, nullif(t.title, '') AS title,
           nullif(t.project, '') AS project
         FROM terms t ${isLookup ? "NOT INDEXED" : ""}
         WHERE ${condition} AND t.kind = @kind AND t.name ${comparison} @q
           AND t.project IN ('', coalesce(@project, t.project)) AND ${period?.condition ?? "TRUE"}
         ORDER BY t.name, t.project LIMIT ${MOST_PER_KIND}`,
        { ...parameters, kind, q: question.q, project: question.project, listed: period?.mask },
      );
    return [...named("="), ...named("<>")].slice(0, MOST_PER_KIND);
  };
}

/** A slice or a run is in a period when its own list has it there. */
function inPeriod(db: Database, kind: Term["kind"], { from, to, undated }: Scope) {
  const period = { from, to, undated };
  if (isAllTime(period) || (kind !== "slice" && kind !== "run")) return undefined;
  const select = kind === "slice" ? selectSlices : selectRuns;
  return {
    mask: select(db, period).toMask(),
    condition: `EXISTS (SELECT 1 FROM ${kind}s l
      WHERE l.name = t.name AND l.project = t.project AND ${isIn("l.id", "@listed")})`,
  };
}
