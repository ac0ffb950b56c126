import { ask } from "@/app/ask";
import type { Candidate } from "@/components/compare/picker";
import type { Group, Pair } from "@/components/compare/rows";
import { runGroups } from "@/components/compare/run-groups";
import type { Compared, Side } from "@/components/compare/sides";
import { sliceGroups } from "@/components/compare/slice-groups";
import { valueOf } from "@/lib/model/field";
import { actions } from "@/lib/views/actions/actions";
import { rules } from "@/lib/views/findings/rules";
import { run } from "@/lib/views/runs/run";
import { runs } from "@/lib/views/runs/runs";
import { search } from "@/lib/views/search/search";
import { slice } from "@/lib/views/slices/slice";
import { slices } from "@/lib/views/slices/slices";

/** An address may leave out a side's project, which would then pass for that of the other side. */
export function askSide(kind: Compared, side: Side): Side {
  const { id, project } = kind === "slice" ? ask(slice, { ...side }) : ask(run, { ...side });
  return { id, project };
}

export function askComparison(kind: Compared, sides: Pair<Side>) {
  return kind === "slice"
    ? compare(sides, askSlice, sliceGroups)
    : compare(sides, askRun, runGroups);
}

function compare<Found extends Side>(
  [a, b]: Pair<Side>,
  askOne: (side: Side) => Found,
  groupsOf: (found: Pair<Found>) => Group[],
): { sides: Pair<Side>; groups: Group[] } {
  const found: Pair<Found> = [askOne(a), askOne(b)];
  return { sides: found, groups: groupsOf(found) };
}

/** The latest, or those that match `q`. */
export function askCandidates(kind: Compared, q: string | undefined): Candidate[] {
  if (kind === "slice") {
    const { items } = ask(slices, { q, limit: "25" });
    return items.map(({ id, project, title }) => ({ id, project, title: valueOf(title) }));
  }
  if (q === undefined) {
    const { items } = ask(runs, { limit: "25" });
    return items.map(({ id, project, harness }) => ({ id, project, title: harness }));
  }
  return ask(search, { q })
    .items.filter((match) => match.kind === "run")
    .map(({ id, project, title }) => ({
      id,
      project: project ?? undefined,
      title: title ?? undefined,
    }));
}

function askSlice(side: Side) {
  const found = ask(slice, { ...side });
  return { ...found, rules: ask(rules, { slice: found.id, project: found.project }).items };
}

function askRun(side: Side) {
  const found = ask(run, { ...side });
  const query = { run: found.id, project: found.project, choices: "true", limit: "1" };
  return { ...found, calls: ask(actions, query).choices };
}
