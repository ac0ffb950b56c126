import { partialPricing } from "@/lib/model/pricing";
import { plural } from "@/lib/model/printable";
import type { Choices } from "@/lib/views/core/list";
import type { Run } from "../runs/run";
import { RUN_FIELDS } from "../runs/run-fields";
import { SliceLinks } from "../slices/slice-links";
import { fieldRow, type Group, type Pair, rowOf, rowsByName } from "./rows";

/** `calls` counts the run's own calls by tool, verdict and rule. */
export type ComparedRun = Run & { calls?: Choices };

const COUNTED = { tool: "Tools", verdict: "Verdicts", rule: "Findings" };

export function runGroups(pair: Pair<ComparedRun>): Group[] {
  const harnessOf = ({ harness }: Run) => harness;
  const fields = [
    rowOf("Harness", pair, harnessOf, harnessOf),
    rowOf(
      "Work Slice",
      pair,
      ({ slices, project }) => <SliceLinks ids={slices} project={project} />,
      ({ slices }) => slices,
    ),
    ...RUN_FIELDS.map(({ name, label, show }) => {
      const row = fieldRow<Run>(label, pair, show, (run) =>
        name === "input_tokens" ? [run.input_tokens, run.input_includes_cache] : [run[name]],
      );
      const isPartial = name === "cost" && pair.some(partialPricing);
      return isPartial ? { alike: "partial", unlike: "partial", ...row } : row;
    }),
  ];
  const [a, b] = pair;
  const counted = Object.entries(COUNTED).map(([name, title]) => ({
    title,
    rows: rowsByName(
      [a.calls?.[name] ?? [], b.calls?.[name] ?? []],
      ({ count }) => plural(count, "call"),
      "none recorded",
    ),
  }));
  return [{ title: "Fields", rows: fields }, ...counted];
}
