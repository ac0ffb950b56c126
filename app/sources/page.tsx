import type { Metadata } from "next";
import { askList } from "@/app/ask";
import { viewPage } from "@/app/view-page";
import { FilterBar } from "@/components/filters/filter-bar";
import { sourceRowOf } from "@/components/sources/source-row";
import { SourcesTable } from "@/components/sources/sources-table";
import { PageHeader } from "@/components/ui/page-header";
import { sources } from "@/lib/views/records/sources";

export const metadata: Metadata = { title: "Sources" };

export default viewPage((query) => {
  const files = askList(sources, query);
  const list = { ...files, items: files.items.map(sourceRowOf) };
  return (
    <>
      <PageHeader title="Sources" about="Every file that was named, and what came of reading it." />
      <FilterBar
        list={list}
        search="Path"
        menus={["state"]}
        toggles={[{ name: "problems", value: "true", label: "Only files with problems" }]}
      />
      <SourcesTable list={list} />
    </>
  );
});
