import { compareText, groupBy, unique } from "@/lib/model/collections";
import type { LogLine, MergedRun } from "@/lib/model/run";
import { cite } from "@/lib/model/source";
import { Actions } from "./actions";
import { skillUses, subagentStarts } from "./activations";
import { citesOfResources, claimsOf } from "./claims";
import { type Counted, type Entry, byStanding, entriesOf, isReplay } from "./entry";
import type { RunParts } from "./figures";
import { lineageOf } from "./lineage";
import { mergeCalls } from "./merge-calls";
import { assignReplays } from "./replays";
import { mergeResponses } from "./responses";
import { summarise } from "./summary";
import { placeTraces } from "./traces";

/** Makes runs of the lines of connected threads, counting each response and each call once. */
export function mergeRuns(lines: Iterable<LogLine>): MergedRun[] {
  const all = entriesOf(lines);
  const resources = all.filter(({ facts }) => facts.isResource);
  const entries = placeTraces(all.filter(({ facts }) => !facts.isResource));
  assignReplays(entries);
  entries.sort(byStanding);

  const calls = mergeCalls(entries);
  const { counted, priced } = mergeResponses(entries);
  const lineage = lineageOf(entries, calls);
  const holders = groupBy(entries, (entry) => entry.holder);
  const actions = new Actions(holders);
  const resourceCites = citesOfResources(resources);
  const byRun = {
    calls: groupByRun(calls),
    responses: groupByRun(counted),
    priced: groupByRun(priced),
    skills: groupBy(skillUses(entries, calls), ({ run }) => run),
    subagents: groupBy(subagentStarts(entries, calls), ({ run }) => run),
  };

  const runs = [...holders].sort(([a], [b]) => compareText(a, b));
  return runs.map(([id, held]) => {
    const parts: RunParts = {
      entries: held.filter((entry) => !isReplay(entry)),
      sources: unique(held.map((entry) => entry.source)),
      source: cite((held[0] as Entry).row),
      calls: byRun.calls.get(id) ?? [],
      responses: byRun.responses.get(id) ?? [],
      priced: byRun.priced.get(id) ?? [],
      skills: byRun.skills.get(id) ?? [],
      subagents: byRun.subagents.get(id) ?? [],
    };
    return {
      summary: summarise(id, parts, lineage),
      calls: actions.of(parts.calls, lineage.agents.get(id)),
      rows: held.map((entry) => entry.row),
      files: unique(held.map((entry) => entry.file)).sort(compareText),
      claims: claimsOf(held, resourceCites),
    };
  });
}

function groupByRun<Item extends Counted>(items: Item[]): Map<string, Item[]> {
  return groupBy(items, ({ entry }) => entry.run);
}
