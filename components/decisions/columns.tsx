import type { Field } from "@/lib/model/field";
import type { Column } from "../table/column";
import { Link } from "../ui/link";
import { itemHref } from "../url/hrefs";
import { CheckCounts } from "../values/check-counts";
import { TimeField } from "../values/field";
import { SliceLink } from "./links";

interface Entry {
  handle: string;
  project: string;
}

/** The props of a `DataTable` whose rows each have a page under `list`. */
export function entryRows(list: string) {
  return {
    rowId: ({ handle, project }: Entry) => `${project}/${handle}`,
    rowHref: ({ handle, project }: Entry) => itemHref(list, handle, project),
  };
}

export function entryLink(list: string, entry: Entry, name: string) {
  return (
    <Link href={entryRows(list).rowHref(entry)} className="id font-medium text-accent">
      {name}
    </Link>
  );
}

export const SLICE_COLUMN: Column<{ slice: string | null; project: string }> = {
  id: "slice",
  header: "Work Slice",
  term: "slice",
  cell: ({ slice, project }) => <SliceLink slice={slice} project={project} />,
};

export const FINDINGS_COLUMN: Column<{ broken: number; cannot_tell: number }> = {
  id: "findings",
  header: "Findings",
  term: "finding",
  cell: ({ broken, cannot_tell }) => <CheckCounts broken={broken} cannot_tell={cannot_tell} />,
};

export const TIME_COLUMN: Column<{ time: Field<string> }> = {
  id: "time",
  header: "Time",
  cell: ({ time }) => <TimeField field={time} />,
};
