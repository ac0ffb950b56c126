import type { ReactNode } from "react";
import type { TermName } from "../values/glossary";

export interface Column<Item> {
  id: string;
  header: string;
  /** The term that explains the header. */
  term?: TermName;
  cell(item: Item): ReactNode;
  /** A cell is one clipped line, unless it holds a figure or sentences. */
  layout?: "numeric" | "wrap";
  /** Off until the reader turns it on. */
  hidden?: boolean;
}

/** A table shows it unasked only where its rows can be of several projects. */
export const PROJECT_COLUMN: Column<{ project: string }> = {
  id: "project",
  header: "Project",
  cell: ({ project }) => project,
};

export function cellClass({ layout }: Pick<Column<never>, "layout">): string {
  return layout === "wrap" ? "min-w-48 wrap-anywhere max-md:min-w-88" : (layout ?? "clipped");
}
