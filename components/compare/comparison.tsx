import { Link } from "../ui/link";
import { itemHref } from "../url/hrefs";
import { Badge } from "../values/badge";
import { ProjectNote } from "./project-note";
import type { Group, Pair } from "./rows";
import { type Compared, compareHref, type Side } from "./sides";

interface Props {
  kind: Compared;
  sides: Pair<Side>;
  groups: Group[];
}

export function Comparison({ kind, sides, groups }: Props) {
  return (
    <div role="group" aria-label="Both sides" tabIndex={0} className="card scrolls-sideways">
      <table aria-label="Comparison" className="data-table min-w-140 table-fixed wrap-anywhere">
        <thead>
          <tr>
            <th className="w-1/4">Compared</th>
            {sides.map(({ id, project }, side) => (
              <th key={side} className="whitespace-normal!">
                <Link href={itemHref(`${kind}s`, id, project)} className="id text-accent">
                  {id}
                </Link>
                <ProjectNote project={project} />
                <Link href={compareHref(kind, [sides[1 - side]!])} className="ml-3 print:hidden">
                  Replace
                </Link>
              </th>
            ))}
            <th className="w-32">Difference</th>
          </tr>
        </thead>
        {groups.map(({ title, rows }) => (
          <tbody key={title}>
            <tr className="bg-shade">
              <th colSpan={4} scope="rowgroup" className="font-semibold!">
                {title}
                {rows.length === 0 && (
                  <span className="font-normal text-muted">: none on either side</span>
                )}
              </th>
            </tr>
            {rows.map(({ label, cells, differs, alike = "same", unlike = "differs" }, index) => (
              <tr key={index}>
                <th
                  scope="row"
                  className={differs ? "shadow-[inset_3px_0_var(--color-blue-mark)]" : "text-muted"}
                >
                  {label}
                </th>
                <td>{cells[0]}</td>
                <td>{cells[1]}</td>
                <td className="text-xs text-muted">
                  {differs ? (
                    <Badge tone="blue" shape="≠">
                      {unlike}
                    </Badge>
                  ) : (
                    alike
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}
