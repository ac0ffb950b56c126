import { plural } from "@/lib/model/printable";
import type { ResultOf } from "@/lib/views/core/view";
import type { overview } from "@/lib/views/overview";
import { Link } from "../ui/link";
import { href, type Query } from "../url/query";
import { countedActions, CountList } from "./count-list";

/** What no slice's evidence can speak for: the unlinked, the unreadable and the unrecognised. */
export function LooseEnds({ stored, scope }: { stored: ResultOf<typeof overview>; scope: Query }) {
  const { unlinked_actions, unlinked_runs, files_with_problems, unrecognised_files } = stored;
  const unlinked = { ...scope, linked: "false" };
  const counts = [
    ...countedActions(unlinked_actions, unlinked),
    { count: unlinked_runs, noun: "run", href: href("/runs", unlinked) },
  ].filter(({ count }) => count > 0);
  const files = (count: number, filters: Query) => (
    <Link href={href("/sources", { project: scope.project, ...filters })}>
      {plural(count, "file")}
    </Link>
  );

  return (
    <p className="text-muted">
      {counts.length === 0 && "No action or run is outside a slice. "}
      {counts.length > 0 && (
        <>
          In no slice: <CountList counts={counts} />.{" "}
        </>
      )}
      {files_with_problems === 0 && "No file failed to be read. "}
      {files_with_problems > 0 && (
        <>{files(files_with_problems, { problems: "true" })} could not be read in full. </>
      )}
      {unrecognised_files > 0 && (
        <>{files(unrecognised_files, { state: "unrecognised" })} held no known kind of record.</>
      )}
    </p>
  );
}
