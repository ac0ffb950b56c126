import { Link } from "../ui/link";
import { runHref } from "../url/hrefs";
import type { RunItem } from "./run";

/** Ids that hold a time differ only at their end, so that part is never cut. */
const END_LENGTH = 6;

/** A list is in order of time, so a child names its parent and does not hang from the row above. */
export function RunName({ id, project, parent }: RunItem) {
  const room = parent === null ? "max-2xl:max-w-[24.2ch]" : "max-w-[10.2ch]";
  return (
    <>
      <Link href={runHref(id, project)} aria-label={id} className="id font-medium text-accent">
        <span className={`inline-block overflow-x-clip text-ellipsis whitespace-nowrap ${room}`}>
          {id.slice(0, -END_LENGTH)}
        </span>
        {id.slice(-END_LENGTH)}
      </Link>
      {parent !== null && (
        <span className="text-xs text-muted" title={parent}>
          {" "}
          child of <span className="id">{endOf(parent)}</span>
        </span>
      )}
    </>
  );
}

function endOf(id: string): string {
  return id.length > END_LENGTH ? `…${id.slice(-END_LENGTH)}` : id;
}
