import type { ReactNode } from "react";
import type { TermName } from "../values/glossary";

export interface Column<Item> {
  id: string;
  header: string;
  /** The term that explains the header. */
  term?: TermName;
  cell(item: Item): ReactNode;
  /** One clipped line, unless it is a figure, sentences, or a name that wraps in a narrow table. */
  layout?: "numeric" | "wrap" | "yielding";
  /** Off until the reader turns it on. */
  hidden?: boolean;
}

/** A table shows it unasked only where its rows can be of several projects. */
export const PROJECT_COLUMN: Column<{ project: string }> = {
  id: "project",
  header: "Project",
  cell: ({ project }) => project,
};
