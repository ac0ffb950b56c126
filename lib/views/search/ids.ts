import { type Kind, KIND_LABELS } from "@/lib/model/kinds";
import { MOST_PER_KIND } from "@/lib/model/search";
import type { Database } from "@/lib/store/database";
import { publicId, Standing } from "@/lib/store/rows";
import { overlapsSpan, spanOf } from "../core/period";
import type { Match, Question } from "./match";

/** Millions of ids can start alike and lie outside a project or period, which no index knows. */
export const MOST_IDS_TRIED = 5000;

const LAST_CHARACTER = "\u{10FFFF}";
const IN_RANGE = "FROM records WHERE name BETWEEN @start AND @end";

interface Row {
  kind: Kind;
  name: string;
  hash: string;
  occurrence: number;
  project: string;
}

/** Records are no terms: they already have an index that finds them by the start of their id. */
export function matchingIds(db: Database, question: Question) {
  const range = { start: question.q, end: question.q + LAST_CHARACTER };
  const lastTried = db.value<string>(
    `SELECT name ${IN_RANGE} ORDER BY name LIMIT 1 OFFSET ${MOST_IDS_TRIED}`,
    range,
  );
  const rows = db.all<Row>(
    `SELECT kind, name, lower(hex(hash)) AS hash, occurrence, project ${IN_RANGE}
       AND identity = 'id' AND standing = ${Standing.current}
       AND project = coalesce(@project, project) AND ${overlapsSpan("time")}
     ORDER BY name, hash, project LIMIT ${MOST_PER_KIND}`,
    { ...spanOf(question), ...range, end: lastTried ?? range.end, project: question.project },
  );
  return {
    matches: rows.map(matchOf),
    isCutShort: lastTried !== undefined && rows.length < MOST_PER_KIND,
  };
}

function matchOf(row: Row): Match {
  const { name, project } = row;
  return { kind: "record", id: publicId(row), name, title: KIND_LABELS[row.kind], project };
}
