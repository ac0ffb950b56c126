import type { ActionCounts } from "@/lib/model/slice-detail";
import type { Query } from "../url/query";
import { countedActions, countedWork, CountList } from "./count-list";

interface Props {
  counts?: { slices?: number; runs?: number; actions?: ActionCounts };
  scope: Query;
}

/** What a period leaves out because it has no time. */
export function LeftOut({ counts = {}, scope }: Props) {
  const undated = { ...scope, from: undefined, to: undefined, undated: "true" };
  const all = [...countedWork(counts, undated), ...countedActions(counts.actions ?? {}, undated)];
  if (all.length === 0) return null;
  return (
    <p className="text-muted">
      The period leaves out <CountList counts={all} /> with no time.
    </p>
  );
}
