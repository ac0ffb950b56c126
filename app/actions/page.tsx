import type { Metadata } from "next";
import { askList } from "@/app/ask";
import { viewPage } from "@/app/view-page";
import { ActionsTable } from "@/components/actions/actions-table";
import { FilterBar } from "@/components/filters/filter-bar";
import { Wide } from "@/components/table/wide";
import { PageHeader } from "@/components/ui/page-header";
import { kindCounts } from "@/lib/model/action-counts";
import { actions } from "@/lib/views/actions/actions";

export const metadata: Metadata = { title: "Actions" };

export default viewPage((query) => {
  const list = askList(actions, { order: "desc", ...query });
  return (
    <>
      <PageHeader
        title="Actions"
        about="Each is one record of a tool call. Newest first, after any that have no time."
      />
      <FilterBar
        list={list}
        menus={["kind", "tool", "verdict", "status", "agent", "rule"]}
        toggles={[{ name: "linked", value: "false", label: "Unlinked" }]}
      />
      <Wide>
        <ActionsTable list={list} />
      </Wide>
      {Object.keys(list.kinds).length > 1 && (
        <p className="text-muted">
          {kindCounts(list.kinds)}. Records of different kinds can describe the same call.
        </p>
      )}
    </>
  );
});
