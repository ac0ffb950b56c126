import { z } from "zod";
import { ACTION_KINDS, FAILURES, VERDICTS } from "@/lib/model/vocabulary";
import type { Database } from "@/lib/store/database";
import type { TalliedFacet } from "@/lib/store/facets";
import { flag, includeOrExclude, type Scope, valueTest } from "../core/filters";
import type { PageQuery } from "../core/list";
import { type Span, spanOf } from "../core/period";
import { ruleId } from "../core/rule-id";
import { runIds } from "../runs/family";
import { sliceIds } from "../slices/selection";
import { ACTIVITY_KEY, ACTIVITY_ORDER } from "./item";

const chosen = {
  kind: z.enum([...ACTION_KINDS, "moment"]),
  tool: z.string(),
  verdict: z.enum([...VERDICTS, "unavailable"]),
  status: z.string(),
  agent: z.string(),
  skill: z.string(),
  vehicle: z.string(),
  pattern: z.string(),
  rule: ruleId,
};
export type ActionDimension = keyof typeof chosen;
export const ACTION_DIMENSIONS = Object.keys(chosen) as ActionDimension[];

export const actionFilter = z.object({
  slice: z.string().optional(),
  run: z.string().optional(),
  descendants: flag.optional().describe("With `run`: the calls of its child runs too."),
  linked: flag.optional().describe("Whether the action is in a slice."),
  result: z.enum(FAILURES).optional().describe("Has a finding with this result."),
  ...includeOrExclude(chosen),
});

export interface ActionFilter extends Scope, z.infer<typeof actionFilter> {
  /** Include the entries of a timeline that are not actions. */
  moments?: boolean;
  /** Count an action under each of its slices, as a count by the slice's own fields must. */
  perSlice?: boolean;
}

export function valuesOf(facet: TalliedFacet, dimension: ActionDimension, result?: string) {
  if (dimension !== "rule") return [facet[dimension] ?? "unavailable"];
  const findings = facet.findings.map((finding) => finding.split(" "));
  return findings.flatMap(([rule = "", its]) => (!result || result === its ? rule : []));
}

/** The dimensions on which the filter asks for anything. */
export function dimensionsIn(filter: ActionFilter): ActionDimension[] {
  return ACTION_DIMENSIONS.filter((name) => filter[name] ?? filter[`not_${name}`]);
}

/** Tells which facets pass the filter, or with `dimensions`, only those parts of it. */
export function facetTest(filter: ActionFilter, dimensions = dimensionsIn(filter)) {
  const { moments, project, linked, result } = filter;
  const perSlice = filter.perSlice ?? filter.slice ?? filter.vehicle ?? filter.pattern;
  const tests = dimensions.map((name) => ({ name, passes: valueTest(filter, name) }));
  return (facet: TalliedFacet): boolean =>
    Boolean(facet.kind !== "moment" || moments) &&
    Boolean(!facet.repeat || perSlice) &&
    (project ?? facet.project) === facet.project &&
    (linked ?? facet.linked) === facet.linked &&
    (!result || valuesOf(facet, "rule", result).length > 0) &&
    tests.every(({ name, passes }) => passes(valuesOf(facet, name, result)));
}

/**
 * The SQL, on `activity a`, for the rows of some facets in a slice or run, or anywhere. It picks
 * the index that fits.
 */
export function rowsOf(
  db: Database,
  { slice, run, descendants }: Pick<ActionFilter, "slice" | "run" | "descendants">,
  { span, facets }: { span?: Span; facets?: TalliedFacet[] } = {},
) {
  const parameters: Record<string, unknown> = { ...span };
  const conditions = span ? ["a.time >= @from AND a.time < @to"] : [];
  const among = (column: string, name: string, ids: number[]) => {
    // A single value lets SQLite read the rows in index order.
    const isSingle = ids.length === 1;
    conditions.push(
      `${column} ${isSingle ? `= @${name}` : `IN (SELECT value FROM json_each(@${name}))`}`,
    );
    parameters[name] = isSingle ? ids[0] : JSON.stringify(ids);
  };

  const index = run !== undefined ? "run" : slice !== undefined ? "slice" : "facet";
  if (run !== undefined) among("a.run", "runs", runIds(db, run, descendants));
  if (slice !== undefined) among("a.slice", "slices", sliceIds(db, [slice]));
  if (index !== "facet") conditions.push(index === "run" ? "a.run IS NOT NULL" : "a.slice > 0");
  if (facets) {
    among(
      "a.facet",
      "facets",
      facets.map(({ id }) => id),
    );
  }
  const from = `FROM activity a INDEXED BY activity_by_${index} WHERE ${conditions.join(" AND ")}`;
  return { from, parameters };
}

/** The keys of those rows in the filter's period, by time, for `pageOf`. */
export function walkOf(db: Database, filter: ActionFilter, facets?: TalliedFacet[]): PageQuery {
  const { from, to } = spanOf(filter);
  return {
    ...rowsOf(db, filter, { facets }),
    range: { least: from, greatest: to - 1 },
    columns: ACTIVITY_KEY,
    keys: ACTIVITY_ORDER,
  };
}
