import { plural } from "./printable";
import type { ActionCounts } from "./slice-detail";
import { ACTION_KINDS, type ActionKind } from "./vocabulary";

/** The kinds are counted apart, since two can describe one call. A kind with none is left out. */
export function byKind(parts: { kind: string; count: number }[]): ActionCounts {
  const counts: ActionCounts = {};
  for (const kind of ACTION_KINDS) {
    const total = parts.reduce((sum, part) => sum + (part.kind === kind ? part.count : 0), 0);
    if (total > 0) counts[kind] = total;
  }
  return counts;
}

export const KIND_NOUNS: Record<ActionKind, string> = {
  ahge_action: "AHGE record",
  action_audit: "action audit record",
  harness_call: "harness call",
};

/** "3 AHGE records, 1 harness call". */
export function kindCounts(counts: ActionCounts): string {
  const parts = ACTION_KINDS.flatMap((kind) =>
    counts[kind] ? plural(counts[kind], KIND_NOUNS[kind]) : [],
  );
  return parts.join(", ") || "none recorded";
}
