import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { ask, askList } from "@/app/ask";
import { viewPage } from "@/app/view-page";
import { FileFacts, ProblemsTable } from "@/components/sources/file-parts";
import { RecordsTable } from "@/components/sources/records-table";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { shortPath } from "@/components/values/format";
import { DEFAULT_PROJECT } from "@/lib/model/project";
import { records } from "@/lib/views/records/records";
import { sources } from "@/lib/views/records/sources";

export const metadata: Metadata = { title: "Source file" };

export default viewPage(({ id, project, cursor }) => {
  const files = ask(sources, { file: id, project }).items;
  const source = files.find((file) => file.project === DEFAULT_PROJECT) ?? files[0];
  if (!source) notFound();
  const list = askList(records, { file: source.file, project: source.project, cursor });

  return (
    <>
      <PageHeader
        title={shortPath(source.file)}
        within={{ label: "Sources", href: "/sources", id: source.file }}
      />
      <FileFacts source={source} />
      {source.problems.length > 0 && (
        <Section title="Problems">
          <ProblemsTable problems={source.problems} />
        </Section>
      )}
      {list.total > 0 && (
        <Section title="Records">
          <RecordsTable list={list} />
        </Section>
      )}
    </>
  );
});
