import { z } from "zod";
import { folded } from "@/lib/model/search";
import { EVIDENCE_KINDS, OPTIONAL_FIELDS } from "@/lib/model/vocabulary";
import { Bitset } from "@/lib/store/bitset";
import type { Database } from "@/lib/store/database";
import { anyOf, type Choosing, flag, includeOrExclude, type Scope } from "../core/filters";
import type { AskingChoices, Choices } from "../core/list";
import { inSpan, overlapsSpan } from "../core/period";
import { ruleId } from "../core/rule-id";
import { CANDIDATES, Tagged } from "../core/tagged";

const NAMED = ["capability", "skill", "agent", "tool"];

const ACTIVE_IN = `
  SELECT s.id FROM slices s WHERE s.id IN ${CANDIDATES}
  AND ${overlapsSpan("s.first_time", "s.last_time")} AND (
    ${inSpan("s.first_time")} OR ${inSpan("s.last_time")}
    OR EXISTS (SELECT 1 FROM activity a WHERE a.slice = s.id AND a.slice > 0 AND ${inSpan("a.time")})
    OR EXISTS (SELECT 1 FROM members m CROSS JOIN records r ON r.id = m.record
      WHERE m.slice = s.id AND ${inSpan("r.time")})
    OR EXISTS (SELECT 1 FROM slice_runs l CROSS JOIN runs u ON u.id = l.run
      WHERE l.slice = s.id AND (${inSpan("u.first_time")} OR ${inSpan("u.last_time")})))`;

const chosen = {
  vehicle: z.string(),
  pattern: z.string(),
  capability: z.string(),
  skill: z.string(),
  agent: z.string(),
  tool: z.string(),
  verdict: z.string(),
  missing: z.enum(["any", ...EVIDENCE_KINDS, ...OPTIONAL_FIELDS]),
  rule: ruleId,
};

export const sliceFilter = z.object({
  q: z.string().optional().describe("Part of the id or title."),
  slice: anyOf(z.string()),
  gaps: flag.optional().describe("Only slices with missing evidence, or only those without."),
  declared: flag.optional().describe("Match names that were declared, not those observed."),
  ...includeOrExclude(chosen),
});

export type SliceFilter = Scope & z.infer<typeof sliceFilter>;

export function selectSlices(db: Database, filter: SliceFilter): Bitset {
  const slices = new Tagged(db, "slice");
  return slices.narrow(
    baseOf(db, slices, filter),
    filter as Choosing<string>,
    dimensionsOf(filter),
  );
}

/** `names` are the filters that a view has, if not all. */
export function sliceChoices(
  db: Database,
  filter: SliceFilter & AskingChoices,
  names?: string[],
): Choices {
  const slices = new Tagged(db, "slice");
  return slices.choices(baseOf(db, slices, filter), filter, dimensionsOf(filter, names));
}

export function sliceIds(db: Database, names: string[]): number[] {
  const sql = "SELECT id FROM slices WHERE name IN (SELECT value FROM json_each(?))";
  return db.column<number>(sql, JSON.stringify(names));
}

function dimensionsOf(
  { declared }: SliceFilter,
  names = Object.keys(chosen),
): Record<string, string> {
  const dimensionOf = (name: string) =>
    declared && NAMED.includes(name) ? `declared_${name}` : name;
  return Object.fromEntries(names.map((name) => [name, dimensionOf(name)]));
}

function baseOf(db: Database, slices: Tagged, filter: SliceFilter): Bitset {
  let set = slices.inScope(filter, ACTIVE_IN);
  if (filter.slice) set = set.and(Bitset.of(sliceIds(db, filter.slice)));
  if (filter.q) {
    const sql = "SELECT id FROM slices WHERE instr(words, @text)";
    set = set.and(slices.found(sql, { text: folded(filter.q) }));
  }
  const withGaps = slices.having("missing", ["any"]);
  if (filter.gaps !== undefined) set = filter.gaps ? set.and(withGaps) : set.without(withGaps);
  return set;
}
