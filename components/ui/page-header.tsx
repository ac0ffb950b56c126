import type { ReactNode } from "react";
import { DEFAULT_PROJECT } from "@/lib/model/project";
import { Link } from "./link";

interface Props {
  title: ReactNode;
  about?: ReactNode;
  /** For the page of one item: the list that it is in, and its id. */
  within?: { label: string; href: string; id?: string; project?: string };
  /** Buttons, at the right. */
  children?: ReactNode;
}

export function PageHeader({ title, about, within, children }: Props) {
  const project = within?.project ?? DEFAULT_PROJECT;
  return (
    <header className="flex flex-wrap items-end justify-between gap-x-4 gap-y-2">
      <div className="min-w-0 flex-1 basis-72 wrap-anywhere">
        {within && (
          <p className="text-muted">
            <Link href={within.href}>{within.label}</Link>
            {within.id !== undefined && " / "}
            <bdi className="id">{within.id}</bdi>
            {project !== DEFAULT_PROJECT && ` · project ${project}`}
          </p>
        )}
        <h1 className="text-xl font-semibold tracking-tight">{title}</h1>
        {about && <p className="text-muted">{about}</p>}
      </div>
      {children && <div className="flex flex-wrap gap-2 print:hidden">{children}</div>}
    </header>
  );
}
