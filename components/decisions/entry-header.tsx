import type { ReactNode } from "react";
import type { SourceRef } from "@/lib/model/source";
import { PageHeader } from "../ui/page-header";
import { href } from "../url/query";
import { sourceHref } from "../url/source-param";
import { labelOf } from "../values/format";

interface Props {
  list: "routes" | "admissions" | "evaluations";
  entry: { handle: string; project: string; source: SourceRef };
  title: ReactNode;
  about?: ReactNode;
}

export function EntryHeader({ list, entry: { handle, project, source }, title, about }: Props) {
  return (
    <PageHeader
      title={title}
      about={about}
      within={{ label: labelOf(list), href: `/${list}`, project }}
    >
      <a className="button" href={sourceHref([source])}>
        Record
      </a>
      <a className="button" href={href(`/api/${list}/${encodeURIComponent(handle)}`, { project })}>
        JSON
      </a>
    </PageHeader>
  );
}
