import type { Metadata } from "next";
import { ask, askList } from "@/app/ask";
import { viewPage } from "@/app/view-page";
import { LeftOut } from "@/components/counts/left-out";
import { ActionsOverTime } from "@/components/days/actions-over-time";
import { FilterBar } from "@/components/filters/filter-bar";
import { NoRows } from "@/components/table/no-rows";
import { PageHeader } from "@/components/ui/page-header";
import { Tabs } from "@/components/ui/tabs";
import { href, single } from "@/components/url/query";
import { hasCounts, rowsBehind, usageScope } from "@/components/usage/rows-behind";
import { UsageNotes } from "@/components/usage/usage-notes";
import { UsageTable } from "@/components/usage/usage-table";
import type { UsageDimension } from "@/lib/model/vocabulary";
import { days } from "@/lib/views/usage/days";
import { usage } from "@/lib/views/usage/usage";

export const metadata: Metadata = { title: "Usage" };

const TABS: Record<UsageDimension, string> = {
  vehicle: "Vehicles",
  pattern: "Patterns",
  capability: "Capabilities",
  skill: "Skills",
  agent: "Agents",
  tool: "Tools",
  verdict: "Verdicts",
};

export default viewPage((query) => {
  const list = askList(usage, { limit: "100", ...query });
  const by = (single(query.by) ?? "vehicle") as UsageDimension;
  const scope = usageScope(query);
  const only = single(query.only);
  const drawn = only === undefined ? scope : rowsBehind(by, only, scope).actions;
  const tabs = Object.entries(TABS).map(([id, label]) => {
    return { id, label, href: href("/usage", { by: id, ...scope, chart: query.chart }) };
  });
  const isEmpty = list.total === 0 && ![list.conflicted, list.unavailable].some(hasCounts);

  return (
    <>
      <PageHeader
        title="Usage"
        about="Counts of what was recorded, in name or vocabulary order. They say how often, not how well."
      />
      <Tabs label="Count by" tabs={tabs} current={by} />
      <FilterBar list={{ ...list, undated: undefined }} menus={["vehicle", "pattern"]} />
      <LeftOut counts={list.undated_counts} scope={scope} />
      <ActionsOverTime days={ask(days, drawn).items} filters={drawn}>
        {only !== undefined && (
          <a href={href("/usage", { ...query, only: "", row: "" })} className="button" data-on>
            <span className="sr-only">Remove </span>
            <span className="max-w-64 truncate">Only {only}</span> <span aria-hidden>✕</span>
          </a>
        )}
      </ActionsOverTime>
      {isEmpty ? (
        <NoRows noun="slices or actions" list={list} />
      ) : (
        <UsageTable by={by} list={list} scope={scope} />
      )}
      <UsageNotes hasPeriod={list.undated_counts !== undefined} />
    </>
  );
});
