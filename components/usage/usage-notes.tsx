import type { ResultOf } from "@/lib/views/core/view";
import type { usage } from "@/lib/views/usage/usage";
import { LeftOut } from "../counts/left-out";
import type { Query } from "../url/query";

export function UsageNotes({ list, scope }: { list: ResultOf<typeof usage>; scope: Query }) {
  // The filter bar has the slices that are left out.
  return (
    <div className="flex flex-col gap-1 text-muted">
      <LeftOut counts={{ ...list.undated_counts, slices: undefined }} scope={scope} />
      {list.undated_counts && (
        <p>
          Actions are counted within the period. A slice or run that is in the period is counted
          under every name that it used, at any time.
        </p>
      )}
      <p>
        The three kinds of record can describe the same call, so they are not added together. Denied
        attempts are counted too. Select a row to draw it alone.
      </p>
      <p>
        There are no rates. What went unrecorded cannot be counted, so no whole is known to divide
        by, and one piece of work is not like another.
      </p>
    </div>
  );
}
