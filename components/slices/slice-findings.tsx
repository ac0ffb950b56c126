"use client";

import { plural } from "@/lib/model/printable";
import { findingId } from "../findings/finding-id";
import { type Paged, Pager } from "../table/pager";
import { useRowSelection } from "../table/use-row-selection";
import { Empty } from "../ui/empty";
import { sourceHref } from "../url/source-param";
import { type Finding, FindingList } from "../values/finding-list";

interface Props {
  found: Paged & { items: Finding[] };
  held: Finding[];
}

export function SliceFindings({ found: { items, next, previous }, held }: Props) {
  const rowProps = useRowSelection(items, findingId, ({ sources }) => sourceHref(sources));
  return (
    <>
      {items.length > 0 ? (
        <FindingList findings={items} rowProps={rowProps} />
      ) : (
        <Empty title="No findings">No finding is not the same as a clean run.</Empty>
      )}
      <Pager list={{ next, previous }} />
      {held.length > 0 && (
        <details>
          <summary className="mb-1.5 cursor-pointer font-semibold">
            {plural(held.length, "check")} that held
          </summary>
          <FindingList findings={held} />
        </details>
      )}
    </>
  );
}
