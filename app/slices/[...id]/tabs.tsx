import type { ReactNode } from "react";
import { ask, askList, filtersOf } from "@/app/ask";
import { askTimeline } from "@/app/ask-timeline";
import { DeclaredAndObserved } from "@/components/slices/declared-and-observed";
import { References } from "@/components/slices/references";
import type { Slice } from "@/components/slices/slice";
import { SliceFindings } from "@/components/slices/slice-findings";
import { RecordsTable } from "@/components/sources/records-table";
import { Timeline } from "@/components/timeline/timeline";
import { Tabs } from "@/components/ui/tabs";
import { sliceHref } from "@/components/url/hrefs";
import { type Query, single } from "@/components/url/query";
import { MOST_ITEMS } from "@/lib/views/core/filters";
import { pageOfArray } from "@/lib/views/core/list";
import { findings } from "@/lib/views/findings/findings";
import { records } from "@/lib/views/records/records";

interface SliceTab {
  id: string;
  label: string;
  count?(slice: Slice): number;
  content(slice: Slice, query: Query): ReactNode;
}

const TIMELINE: SliceTab = {
  id: "timeline",
  label: "Timeline",
  content: (_, query) => <Timeline of="slice" data={askTimeline(query)} />,
};

const TABS: SliceTab[] = [
  TIMELINE,
  {
    id: "declared",
    label: "Declared and observed",
    content: (slice) => <DeclaredAndObserved slice={slice} />,
  },
  {
    id: "findings",
    label: "Findings",
    count: ({ findings }) => findings.broken + findings.cannot_tell,
    content: ({ id: slice, project }, { cursor }) => (
      <SliceFindings
        found={ask(findings, { slice, project, cursor, limit: "50" })}
        held={ask(findings, { slice, project, result: "holds", limit: String(MOST_ITEMS) }).items}
      />
    ),
  },
  {
    id: "references",
    label: "References",
    count: (slice) => slice.references_total,
    content: ({ references, references_total }, { cursor }) => (
      <References
        page={pageOfArray(references, { limit: 100, cursor: single(cursor) })}
        total={references_total}
      />
    ),
  },
  {
    id: "records",
    label: "Records",
    count: (slice) => Object.values(slice.record_counts).reduce((sum, count) => sum + count, 0),
    content: (_, query) => (
      <>
        <RecordsTable list={askRecords(query)} />
        <p className="text-muted">AHGE actions and harness calls are on the timeline.</p>
      </>
    ),
  },
];

/** Only the open tab asks its views. */
export function sliceTabs(slice: Slice, open: string | undefined, query: Query): ReactNode {
  const current = TABS.find(({ id }) => id === open) ?? TIMELINE;
  const tabs = TABS.map(({ id, label, count }) => ({
    id,
    label,
    count: count?.(slice),
    href: sliceHref(slice.id, slice.project, { tab: id }),
  }));
  return (
    <>
      <Tabs label="Parts of the slice" tabs={tabs} current={current.id} />
      {current.content(slice, query)}
    </>
  );
}

/** The slice and its project are no filters that an empty list could offer to clear. */
function askRecords(query: Query) {
  const list = askList(records, query);
  const filters = filtersOf(records, { ...query, slice: undefined, project: undefined });
  return { ...list, asked: { ...list.asked, filters } };
}
