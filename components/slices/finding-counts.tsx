import { CheckCounts } from "../values/check-counts";
import { sliceHref } from "../url/hrefs";

interface Props {
  slice: { id: string; project: string; findings: { broken: number; cannot_tell: number } };
}

export function FindingCounts({ slice: { id, project, findings } }: Props) {
  return (
    <a href={sliceHref(id, project, { tab: "findings" })}>
      <CheckCounts {...findings} />
    </a>
  );
}
