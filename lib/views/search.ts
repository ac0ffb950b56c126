import { z } from "zod";
import { compareNames, isOneOf } from "@/lib/model/collections";
import { type Kind, KIND_LABELS } from "@/lib/model/kinds";
import { RULES } from "@/lib/rules/registry";
import { isIn } from "@/lib/store/bitset";
import type { Database } from "@/lib/store/database";
import { publicId, Standing } from "@/lib/store/rows";
import { isAllTime, listFilter, type Scope } from "./core/filters";
import { listOf, pageOfArray } from "./core/list";
import { overlapsSpan, spanOf } from "./core/period";
import { defineView } from "./core/view";
import { listOfUses, NAME_KINDS } from "./name-uses";
import { selectRuns } from "./runs/selection";
import { selectSlices } from "./slices/selection";

const KINDS = ["slice", "run", "record", ...NAME_KINDS, "rule", "file"] as const;
const MOST_PER_KIND = 10;
const MOST_WORDS = 12;

const match = z.object({
  kind: z.enum(KINDS),
  id: z.string().describe("What its own page or filter takes."),
  name: z.string(),
  title: z.string().nullable(),
  project: z.string().nullable(),
  listed_by: z.string().optional().describe("For a name: the view and query that list its uses."),
});
type Match = z.infer<typeof match>;
type Question = Scope & { q: string };

export const search = defineView({
  path: "search",
  summary: "Up to ten matches of each kind, in name order. Each word matches as a prefix.",
  filter: listFilter.extend({ q: z.string().default("") }),
  result: listOf(match),
  query(db, filter) {
    const words = filter.q.match(/[\p{L}\p{N}\p{M}]+/gu)?.slice(0, MOST_WORDS) ?? [];
    const find = (kind: Match["kind"]): Match[] => {
      if (kind === "rule") return matchingRules(words);
      if (kind === "record") return matchingIds(db, filter);
      const found = matchingTerms(db, kind, words, filter);
      if (!isOneOf(kind, NAME_KINDS)) return found;
      return found.map((each) => ({ ...each, listed_by: listOfUses(db, kind, each.name) }));
    };
    const byName = (a: Match, b: Match) => compareNames(a.name, b.name);
    return pageOfArray(
      words.length > 0 ? KINDS.flatMap((kind) => find(kind).sort(byName)) : [],
      filter,
    );
  },
});

/** Words are letters and digits only, and quoted, so that none can be read as FTS syntax. */
function matchingTerms(db: Database, kind: string, words: string[], question: Question): Match[] {
  const listed = listedIn(db, kind, question);
  const inPeriod = listed
    ? `AND EXISTS (SELECT 1 FROM ${listed.table} l
        WHERE l.name = t.name AND l.project = t.project AND ${isIn("l.id")})`
    : "";
  return db.all<Match>(
    `SELECT t.kind, t.name AS id, t.name, nullif(t.title, '') AS title, nullif(t.project, '') AS project
     FROM search CROSS JOIN terms t ON t.id = search.rowid
     WHERE search MATCH @query AND t.project IN ('', coalesce(@project, t.project)) ${inPeriod}
     ORDER BY t.name <> @q, t.name, t.project LIMIT ${MOST_PER_KIND}`,
    {
      mask: listed?.rows.toMask(),
      q: question.q.trim(),
      project: question.project,
      query: `kind: ${kind} AND {name title}: (${words.map((word) => `"${word}"*`).join(" ")})`,
    },
  );
}

/** A slice or a run is in a period when its own list has it there. */
function listedIn(db: Database, kind: string, { from, to, undated }: Scope) {
  const period = { from, to, undated };
  if (isAllTime(period)) return undefined;
  if (kind === "slice") return { table: "slices", rows: selectSlices(db, period) };
  if (kind === "run") return { table: "runs", rows: selectRuns(db, period) };
  return undefined;
}

/** Ids can number millions, and already have an index that finds them by their start. */
function matchingIds(db: Database, question: Question): Match[] {
  const rows = db.all<{
    kind: Kind;
    name: string;
    hash: string;
    occurrence: number;
    project: string;
  }>(
    `SELECT kind, name, lower(hex(hash)) AS hash, occurrence, project FROM records
     WHERE name >= @start AND name < @start || char(1114111) AND identity = 'id'
       AND standing = ${Standing.current} AND project = coalesce(@project, project)
       AND ${overlapsSpan("time")}
     ORDER BY name, hash LIMIT ${MOST_PER_KIND}`,
    { ...spanOf(question), start: question.q.trim(), project: question.project },
  );
  return rows.map((row) => {
    const { name, project } = row;
    return { kind: "record", id: publicId(row), name, title: KIND_LABELS[row.kind], project };
  });
}

function matchingRules(words: string[]): Match[] {
  const found = RULES.filter(({ id, description }) =>
    words.every((word) => new RegExp(`(^|[^\\p{L}])${word}`, "iu").test(`${id} ${description}`)),
  );
  const isNamed = ({ id }: { id: string }) =>
    words.every((word) => id.includes(word.toLowerCase()));
  return [...found.filter(isNamed), ...found.filter((rule) => !isNamed(rule))]
    .slice(0, MOST_PER_KIND)
    .map(({ id, description }) => ({
      kind: "rule",
      id,
      name: id,
      title: description,
      project: null,
    }));
}
