import type { ItemOf } from "@/lib/views/core/view";
import type { sources } from "@/lib/views/records/sources";
import { Badge, type Tone } from "../values/badge";
import { formatCount } from "../values/format";

export type Source = ItemOf<typeof sources>;

const STATES: Record<Source["state"], { tone: Tone; shape: string; means: string }> = {
  read: { tone: "green", shape: "●", means: "It holds records of a known kind." },
  unrecognised: { tone: "grey", shape: "–", means: "No format knows it. That is not an error." },
  unreadable: { tone: "red", shape: "✕", means: "None of it could be read." },
  gone: { tone: "absent", shape: "○", means: "It is no longer there. Its records still count." },
};

export function FileState({ state }: Pick<Source, "state">) {
  const { means, ...look } = STATES[state];
  return (
    <span tabIndex={0} aria-description={means} className="cursor-help">
      <Badge {...look}>{state}</Badge>
    </span>
  );
}

/** What a readable file holds that gave no record, in a few words each. */
export function passedOver(source: Source): string {
  const parts = Object.entries(source.unknown_line_types);
  const others = source.state === "unrecognised" ? 0 : source.unrecognised_documents;
  if (others > 0) parts.push(["other documents", others]);
  if (source.templates > 0) parts.push(["unfilled templates", source.templates]);
  return parts.map(([part, count]) => `${part} (${formatCount(count)})`).join(", ");
}
