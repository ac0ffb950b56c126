import type { Metadata } from "next";
import { askList } from "@/app/ask";
import { viewPage } from "@/app/view-page";
import { queryIn } from "@/components/counts/scope";
import { FilterBar } from "@/components/filters/filter-bar";
import { RuleFamilies } from "@/components/rules/rule-families";
import { UndecidableTable } from "@/components/rules/rules-table";
import { NoRows } from "@/components/table/no-rows";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { rules } from "@/lib/views/findings/rules";

export const metadata: Metadata = { title: "Rules" };

const UNDECIDABLE = "Rules that records cannot decide";

export default viewPage((query) => {
  const list = askList(rules, { ...query, limit: undefined, cursor: undefined });
  const filters = queryIn(list.asked.filters);
  const decidable = list.items.filter(({ undecidable }) => undecidable === null);
  const undecidable = list.items.filter((rule) => !decidable.includes(rule));

  return (
    <>
      <PageHeader
        title="Rules"
        about="Each gives holds, broken or cannot tell. Absent evidence never makes a rule hold."
      />
      <FilterBar list={list} />
      {list.total === 0 && <NoRows noun="rules" list={list} />}
      <RuleFamilies rules={decidable} filters={filters} />
      {undecidable.length > 0 && (
        <Section title={UNDECIDABLE} aside="They make no findings.">
          <UndecidableTable rules={undecidable} />
        </Section>
      )}
    </>
  );
});
