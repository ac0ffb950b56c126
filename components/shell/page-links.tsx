import { usePathname } from "next/navigation";
import { useFilters } from "../url/navigation";
import { href } from "../url/query";

const PAGE_GROUPS = [
  {
    pages: {
      "/": "Overview",
      "/slices": "Work Slices",
      "/evidence": "Evidence",
      "/findings": "Findings",
      "/usage": "Usage",
    },
  },
  {
    title: "Records",
    pages: {
      "/actions": "Actions",
      "/runs": "Runs",
      "/routes": "Routes",
      "/admissions": "Admissions",
      "/evaluations": "Evaluations",
    },
  },
  { title: "Reference", pages: { "/sources": "Sources", "/rules": "Rules" } },
];

export function PageLinks({ onFollow }: { onFollow(): void }) {
  const pathname = usePathname();
  const current = `/${pathname.split("/")[1]}`;
  // On any other page, the project says which item is meant and is no choice of the reader's.
  const isList = PAGE_GROUPS.some(({ pages }) => pathname in pages);
  const chosen = useFilters().get("project") ?? undefined;
  const project = isList ? chosen : undefined;
  return (
    <nav aria-label="Pages" className="flex flex-col gap-3">
      {PAGE_GROUPS.map(({ title = "", pages }) => (
        <div key={title}>
          {title && <p className="px-2 py-1 text-[0.6875rem] text-muted">{title}</p>}
          {Object.entries(pages).map(([path, label]) => (
            <a
              key={path}
              href={href(path, { project })}
              onClick={onFollow}
              aria-current={path === current ? "page" : undefined}
              className="menu-item text-grey aria-[current]:bg-accent-soft aria-[current]:font-semibold aria-[current]:text-accent"
            >
              {label}
            </a>
          ))}
        </div>
      ))}
    </nav>
  );
}
