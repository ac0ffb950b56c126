import { Link } from "../ui/link";
import { itemHref } from "../url/hrefs";
import { shortPath } from "../values/format";
import type { Run } from "./run";

export function UnreadLogs({ run }: { run: Run }) {
  return run.files_with_problems.map((file) => (
    <p key={file} className="rounded bg-amber-soft px-3 py-2 wrap-anywhere text-amber">
      Part of <Link href={itemHref("sources", file, run.project)}>{shortPath(file, 0)}</Link> could
      not be read, so calls and tokens may be missing here.
    </p>
  ));
}
