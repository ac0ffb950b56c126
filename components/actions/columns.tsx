import type { actions } from "@/lib/views/actions/actions";
import type { ItemOf } from "@/lib/views/core/view";
import type { Column } from "../table/column";
import { Link } from "../ui/link";
import { runHref } from "../url/hrefs";
import { sourceHref } from "../url/source-param";
import { CheckCounts } from "../values/check-counts";
import { FieldValue, WordField } from "../values/field";
import { formatDuration } from "../values/format";
import { Term } from "../values/term";

export type Action = ItemOf<typeof actions>;

const KIND_TERMS = {
  ahge_action: <Term name="AHGE">AHGE</Term>,
  action_audit: <Term name="action_audit">audit</Term>,
  harness_call: <Term name="harness_call">harness</Term>,
};

type Text = "agent" | "skill" | "risk" | "decision" | "authority" | "status";

function textColumn(id: Text, header: string, term?: Column<Action>["term"]): Column<Action> {
  return { id, header, term, cell: (action) => <FieldValue field={action[id]} /> };
}

/** The columns that the list of actions and the timelines have in common. */
export const ACTION_COLUMNS = {
  kind: {
    id: "kind",
    header: "Kind",
    cell: ({ kind }) => <span className="text-muted">{KIND_TERMS[kind]}</span>,
  },
  tool: { id: "tool", header: "Tool", cell: (action) => <Tool action={action} /> },
  verdict: {
    id: "verdict",
    header: "Verdict",
    term: "verdict",
    cell: ({ verdict }) => <WordField field={verdict} />,
  },
  agent: textColumn("agent", "Agent"),
  skill: textColumn("skill", "Skill", "skill"),
  risk: textColumn("risk", "Risk class"),
  decision: textColumn("decision", "Decision", "decision"),
  authority: textColumn("authority", "By"),
  status: textColumn("status", "Status"),
  duration: {
    id: "duration",
    header: "Duration",
    layout: "numeric",
    cell: ({ duration_ms }) => <FieldValue field={duration_ms} show={formatDuration} />,
  },
  findings: {
    id: "findings",
    header: "Findings",
    term: "finding",
    cell: (action) => <Findings action={action} />,
  },
} satisfies Record<string, Column<Action>>;

function Tool({ action: { tool, child_run, project } }: { action: Action }) {
  return (
    <>
      <FieldValue field={tool} className="id" />
      {child_run !== null && (
        <Link href={runHref(child_run, project)} className="ml-2 text-xs text-accent">
          child run
        </Link>
      )}
    </>
  );
}

function Findings({ action: { findings, source } }: { action: Action }) {
  if (findings.length === 0) return <span className="text-muted">none</span>;
  const broken = findings.filter(({ result }) => result === "broken").length;
  return (
    <a href={sourceHref([source])}>
      <CheckCounts narrow broken={broken} cannot_tell={findings.length - broken} />
    </a>
  );
}
