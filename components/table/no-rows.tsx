"use client";

import type { ReactNode } from "react";
import { FirstRun } from "../shell/first-run";
import { useSite } from "../shell/site";
import { Empty } from "../ui/empty";
import type { Asked } from "../url/asked";
import { useNavigation } from "../url/navigation";
import { narrowingNames } from "../filters/narrowing";

interface Props {
  noun: string;
  list: { total: number; asked?: Asked };
  empty?: ReactNode;
}

/** Says what emptied a list: no data yet, the page, the filters, or none of the kind. */
export function NoRows({ noun, list, empty }: Props) {
  const { status } = useSite();
  const { filter } = useNavigation();
  const names = narrowingNames(list.asked?.filters);

  if (status?.head === null) return <FirstRun />;
  if (list.total > 0) {
    return (
      <Empty title="This page of the list is past its end">
        <button type="button" className="link" onClick={() => filter({})}>
          Go to the first page
        </button>
      </Empty>
    );
  }
  if (names.length === 0) return <Empty title={`No ${noun}`}>{empty}</Empty>;
  const cleared = Object.fromEntries(names.map((name) => [name, undefined]));
  return (
    <Empty title={`No ${noun} match these filters`}>
      <button type="button" className="link" onClick={() => filter(cleared)}>
        Clear the filters
      </button>
    </Empty>
  );
}
