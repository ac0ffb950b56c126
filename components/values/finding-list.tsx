import { kindCounts } from "@/lib/model/action-counts";
import type { ItemOf } from "@/lib/views/core/view";
import type { findings } from "@/lib/views/findings/findings";
import { Link } from "../ui/link";
import { ruleHref, sliceHref } from "../url/hrefs";
import { WordBadge } from "./badge";
import { SourceList } from "./source-link";

export type Finding = ItemOf<typeof findings>;

export function FindingList(props: { findings: Finding[]; withSlice?: boolean }) {
  return (
    <ul className="card divide-y">
      {props.findings.map((finding, index) => (
        <li key={index} className="break-inside-avoid px-3 py-2 wrap-anywhere">
          <div className="flex flex-wrap items-baseline gap-x-2">
            <WordBadge word={finding.result} />
            <Link href={ruleHref(finding.rule)} className="id">
              {finding.rule}
            </Link>
            {props.withSlice && <SliceOf finding={finding} />}
            {finding.actions_query !== null && (
              <Link href={`/actions?${finding.actions_query}`} className="ml-auto">
                {kindCounts(finding.kinds)}
              </Link>
            )}
          </div>
          <p>{finding.message}</p>
          <SourceList sources={finding.sources} />
        </li>
      ))}
    </ul>
  );
}

function SliceOf({ finding: { slice, project } }: { finding: Finding }) {
  if (slice === null) return <span className="text-muted">in no slice</span>;
  return (
    <span className="text-muted">
      in{" "}
      <Link href={sliceHref(slice, project, { tab: "findings" })} className="id">
        {slice}
      </Link>
    </span>
  );
}
