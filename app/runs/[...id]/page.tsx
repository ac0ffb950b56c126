import { ask } from "@/app/ask";
import { askTimeline } from "@/app/ask-timeline";
import { idAsTitle, viewPage } from "@/app/view-page";
import { Orphans } from "@/components/runs/orphans";
import { nameOf } from "@/components/runs/run";
import { RunFacts } from "@/components/runs/run-facts";
import { RunHeader } from "@/components/runs/run-header";
import { RunLinks } from "@/components/runs/run-links";
import { RunTree } from "@/components/runs/run-tree";
import { UnreadLogs } from "@/components/runs/unread-logs";
import { Timeline } from "@/components/timeline/timeline";
import { Section } from "@/components/ui/section";
import { run as runView } from "@/lib/views/runs/run";

const ALONE = { name: "descendants", value: "false", label: "Without child runs" };

export const generateMetadata = idAsTitle;

export default viewPage((query) => {
  const run = ask(runView, query);
  const calls = askTimeline({ descendants: "true", ...query, run: run.id, project: run.project });
  const hasChildren = run.descendants.length > 0;
  return (
    <>
      <RunHeader run={run} />
      <UnreadLogs run={run} />
      <RunFacts run={run} />
      {hasChildren && <RunTree run={run} />}
      <Section title="Calls">
        <Timeline
          of="run"
          data={calls}
          laneNames={[
            [run.id, "this run"],
            ...run.descendants.map((each): [string, string] => [each.id, nameOf(each)]),
          ]}
          toggles={hasChildren ? [ALONE] : []}
        />
      </Section>
      <Orphans run={run} />
      <RunLinks run={run} />
    </>
  );
});
