import { Fragment } from "react";
import { KIND_NOUNS } from "@/lib/model/action-counts";
import { plural } from "@/lib/model/printable";
import type { ActionCounts } from "@/lib/model/slice-detail";
import { ACTION_KINDS } from "@/lib/model/vocabulary";
import { Link } from "../ui/link";
import { href, type Query } from "../url/query";

export interface Counted {
  count: number;
  noun: string;
  href: string;
}

/** The kinds of action that were recorded, each on its own. */
export function countedActions(counts: ActionCounts, filters: Query): Counted[] {
  return ACTION_KINDS.flatMap((kind) => {
    const count = counts[kind];
    const target = href("/actions", { ...filters, kind });
    return count ? { count, noun: KIND_NOUNS[kind], href: target } : [];
  });
}

export function countedWork({ slices = 0, runs = 0 }, filters: Query): Counted[] {
  return [
    { count: slices, noun: "Work Slice", href: href("/slices", filters) },
    { count: runs, noun: "run", href: href("/runs", filters) },
  ].filter(({ count }) => count > 0);
}

/** "3 runs, 1 file and 2 slices", each a link. */
export function CountList({ counts }: { counts: Counted[] }) {
  return counts.map(({ count, noun, href }, index) => (
    <Fragment key={noun}>
      {index > 0 && (index < counts.length - 1 ? ", " : " and ")}
      <Link href={href} className="whitespace-nowrap">
        {plural(count, noun)}
      </Link>
    </Fragment>
  ));
}
