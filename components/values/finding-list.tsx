import { kindCounts } from "@/lib/model/action-counts";
import type { ItemOf } from "@/lib/views/core/view";
import type { findings } from "@/lib/views/findings/findings";
import type { RowProps } from "../table/use-row-selection";
import { Link } from "../ui/link";
import { ruleHref } from "../url/hrefs";
import { WordBadge } from "./badge";
import { SourceList } from "./source-link";

export type Finding = ItemOf<typeof findings>;

interface Props {
  findings: Finding[];
  rowProps?(finding: Finding): RowProps;
}

export function FindingList({ findings, rowProps }: Props) {
  return (
    <ul className="card divide-y overflow-hidden">
      {findings.map((finding, index) => (
        <li
          key={index}
          {...rowProps?.(finding)}
          className="scroll-my-16 break-inside-avoid px-3 py-2 wrap-anywhere aria-[current=true]:bg-accent-soft"
        >
          <div className="flex flex-wrap items-baseline gap-x-2">
            <WordBadge word={finding.result} />
            <Link href={ruleHref(finding.rule)} className="id">
              {finding.rule}
            </Link>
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
