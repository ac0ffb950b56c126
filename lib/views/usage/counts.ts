import { byKind } from "@/lib/model/action-counts";
import type { ActionCounts } from "@/lib/model/slice-detail";
import type { Counted } from "../actions/counts";

export function countsByKind(counted: Counted[]): ActionCounts {
  return byKind(counted.map(({ facet, tally }) => ({ kind: facet.kind, count: tally.total })));
}
