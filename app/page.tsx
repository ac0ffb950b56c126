import { LeftOut } from "@/components/counts/left-out";
import { LooseEnds } from "@/components/counts/loose-ends";
import { pick, SCOPE } from "@/components/counts/scope";
import { ActionsOverTime } from "@/components/days/actions-over-time";
import { FilterBar } from "@/components/filters/filter-bar";
import { RecentRuns, RecentSlices } from "@/components/overview/recent";
import { WaysIn } from "@/components/overview/ways-in";
import { FirstRun } from "@/components/shell/first-run";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { href, type Query } from "@/components/url/query";
import { overview } from "@/lib/views/overview";
import { runs } from "@/lib/views/runs/runs";
import { slices } from "@/lib/views/slices/slices";
import { days } from "@/lib/views/usage/days";
import { ask, askList } from "./ask";
import { viewPage } from "./view-page";

const MOST_RECENT = "8";

const HEADER = (
  <PageHeader
    title="Overview"
    about="What was declared, what happened and what evidence is missing. Every value opens the line it came from."
  />
);

export default viewPage((query) => {
  const scope = pick(query, SCOPE);
  const stored = askList(overview, scope);
  if (stored.files === 0 && !scope.project) {
    return (
      <>
        {HEADER}
        <FirstRun />
      </>
    );
  }
  return (
    <>
      {HEADER}
      <FilterBar list={{ asked: stored.asked }} />
      <LeftOut counts={stored.undated_counts} scope={scope} />
      <WaysIn stored={stored} scope={scope} />
      <ActionsOverTime days={ask(days, scope).items} filters={scope} />
      {stored.slices > 0 ? recentSlices(scope) : stored.runs > 0 && recentRuns(scope)}
      <LooseEnds stored={stored} scope={scope} />
    </>
  );
});

function recentSlices(scope: Query) {
  return (
    <Section
      title="Recent Work Slices"
      aside={<Link href={href("/slices", scope)}>All slices</Link>}
    >
      <RecentSlices items={ask(slices, { ...scope, limit: MOST_RECENT }).items} />
    </Section>
  );
}

function recentRuns(scope: Query) {
  return (
    <Section title="Recent runs" aside={<Link href={href("/runs", scope)}>All runs</Link>}>
      <RecentRuns items={ask(runs, { ...scope, limit: MOST_RECENT }).items} />
    </Section>
  );
}
