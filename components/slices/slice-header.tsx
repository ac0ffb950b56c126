import { valueOf } from "@/lib/model/field";
import { DEFAULT_PROJECT } from "@/lib/model/project";
import { compareHref } from "../compare/sides";
import { Link } from "../ui/link";
import { Menu } from "../ui/menu";
import { PageHeader } from "../ui/page-header";
import { sliceHref } from "../url/hrefs";
import { href } from "../url/query";
import { FieldValue, TimeField } from "../values/field";
import type { Slice } from "./slice";

export function SliceHeader({ slice }: { slice: Slice }) {
  const { id, project, title } = slice;
  const scope = { slice: id, project };
  const exports = {
    "Evidence report (HTML)": href("/api/report", scope),
    "The slice (JSON)": `/api${sliceHref(id, project)}`,
    "Actions (CSV)": href("/api/actions", { ...scope, format: "csv" }),
    "Findings (CSV)": href("/api/findings", { ...scope, format: "csv" }),
  };
  return (
    <PageHeader
      within={{ label: "Work Slices", href: "/slices", id }}
      title={
        valueOf(title) ? <FieldValue field={title} className="line-clamp-3 no-underline" /> : id
      }
      about={<About slice={slice} />}
    >
      <a className="button" href={compareHref("slice", [{ id, project }])}>
        Compare
      </a>
      <Menu label="Export">
        {Object.entries(exports).map(([label, target]) => (
          <a key={label} href={target} className="menu-item">
            {label}
          </a>
        ))}
      </Menu>
    </PageHeader>
  );
}

function About({ slice }: { slice: Slice }) {
  const [first, last] = [valueOf(slice.first_time), valueOf(slice.last_time)];
  return (
    <>
      {first === undefined ? "No record has a time" : <TimeField field={slice.first_time} />}
      {last !== first && " to "}
      {last !== first && <TimeField field={slice.last_time} />}
      {slice.project !== DEFAULT_PROJECT && ` · project ${slice.project}`}
      {slice.other_projects.map((project) => (
        <span key={project}>
          {" · "}
          <Link href={sliceHref(slice.id, null, { project })}>the same id in {project}</Link>
        </span>
      ))}
    </>
  );
}
