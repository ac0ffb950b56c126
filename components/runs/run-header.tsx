import { compareHref } from "../compare/sides";
import { SliceLinks } from "../slices/slice-links";
import { Link } from "../ui/link";
import { PageHeader } from "../ui/page-header";
import { runHref } from "../url/hrefs";
import { SourceList } from "../values/source-link";
import type { Run } from "./run";

export function RunHeader({ run }: { run: Run }) {
  const { id, project, harness, agent } = run;
  return (
    <PageHeader
      within={{ label: "Runs", href: "/runs", id, project }}
      title={"value" in agent ? `${harness} run: ${agent.value}` : `${harness} run`}
      about={<Lineage run={run} />}
    >
      <a className="button" href={compareHref("run", [{ id, project }])}>
        Compare
      </a>
      <a className="button" href={`/api${runHref(id, project)}`}>
        The run as JSON
      </a>
    </PageHeader>
  );
}

function Lineage({ run }: { run: Run }) {
  const { parent, project, forked_from } = run;
  return (
    <span className="flex flex-wrap gap-x-4">
      <span>
        Work Slice: <SliceLinks ids={run.slices} project={project} />
      </span>
      {parent !== null && run.parent_is_stored && (
        <span>
          Child of{" "}
          <Link href={runHref(parent, project)} className="id">
            {parent}
          </Link>
        </span>
      )}
      {parent !== null && !run.parent_is_stored && (
        <span>
          Orphan: its parent <code>{parent}</code> was never read
        </span>
      )}
      {forked_from !== null && (
        <span>
          Forked from <code>{forked_from}</code>
        </span>
      )}
      <SourceList sources={[run.source]} />
    </span>
  );
}
