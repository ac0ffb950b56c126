import type { Metadata } from "next";
import { ask, askList } from "@/app/ask";
import { viewPage } from "@/app/view-page";
import { AdmissionsTable } from "@/components/admissions/admissions-table";
import { ReceiptsTable, VocabulariesTable } from "@/components/admissions/reference-tables";
import { pick, SCOPE } from "@/components/counts/scope";
import { FilterBar } from "@/components/filters/filter-bar";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { href, single } from "@/components/url/query";
import { plural } from "@/lib/model/printable";
import { DEFAULT_PROJECT } from "@/lib/model/project";
import { admissions } from "@/lib/views/admissions/admissions";
import { receipts } from "@/lib/views/admissions/receipts";
import { vocabularies } from "@/lib/views/admissions/vocabularies";

export const metadata: Metadata = { title: "Admissions" };

export default viewPage((query) => {
  const list = askList(admissions, query);
  const scope = pick(query, SCOPE);
  const mapped = ask(receipts, { ...scope, limit: "25" });
  // Each project has vocabularies of its own.
  const project =
    single(query.project) ?? (list.items[0] ?? mapped.items[0])?.project ?? DEFAULT_PROJECT;

  return (
    <>
      <PageHeader
        title="Admissions"
        about="What was asked for and the status that was recorded, beside the one that the policy gives. Latest first."
      />
      <FilterBar list={list} menus={["status", "intent", "authority", "transport", "tool"]} />
      <AdmissionsTable list={list} />
      {mapped.total > 0 && (
        <Section
          title="What legacy modes map to"
          aside={
            <Link href={href("/api/receipts", { ...scope, format: "csv" })}>
              {plural(mapped.total, "receipt")} as CSV
            </Link>
          }
        >
          <ReceiptsTable items={mapped.items} />
        </Section>
      )}
      <Section title="Vocabularies" aside={`In project ${project}. A manifest replaces them.`}>
        <VocabulariesTable items={ask(vocabularies, { project }).items} />
      </Section>
    </>
  );
});
