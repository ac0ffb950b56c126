import { z } from "zod";
import { groupBy } from "@/lib/model/collections";
import { type CitedField, reported } from "@/lib/model/field";
import { runSummary, type RunSummary } from "@/lib/model/run";
import type { Cite } from "@/lib/model/source";

export const runItem = runSummary.omit({ orphans: true }).extend({
  project: z.string(),
  slices: z.array(z.string()),
});

export interface RunRow {
  project: string;
  summary: string;
  links: string;
}

type RunLink = [slice: string, via: Cite, agent: string | null];

/** The columns of `runs u` that make a `RunRow`. */
export const RUN_COLUMNS = `u.project, u.summary, (
  SELECT json_group_array(json_array(s.name, l.via, l.agent) ORDER BY s.name) FROM slice_runs l
  CROSS JOIN slices s ON s.id = l.slice WHERE l.run = u.id) AS links`;

export function runOf(row: RunRow) {
  const summary = JSON.parse(row.summary) as RunSummary;
  const links = JSON.parse(row.links) as RunLink[];
  const agent = namedAgent(links) ?? summary.agent;
  return { ...summary, agent, project: row.project, slices: links.map(([slice]) => slice) };
}

/** An agent that `observatory.yaml` names takes the place of the log's, as it does for the calls. */
function namedAgent(links: RunLink[]): CitedField<string> | undefined {
  const candidates = [...groupBy(links, ([, , agent]) => agent)].flatMap(([value, naming]) =>
    value === null ? [] : { value, sources: naming.map(([, via]) => via) },
  );
  const [first, second] = candidates;
  return second
    ? { state: "conflicted", candidates }
    : first && reported(first.value, first.sources);
}

export function runItemOf(row: RunRow) {
  const { orphans, ...item } = runOf(row);
  return item;
}
