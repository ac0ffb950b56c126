import type { Column } from "../table/column";
import { PlainTable } from "../table/plain-table";
import { Fact, Facts } from "../ui/facts";
import { Link } from "../ui/link";
import { Section } from "../ui/section";
import { TABS_ID } from "../ui/tabs";
import { sliceHref } from "../url/hrefs";
import { Absent, FieldValue } from "../values/field";
import { formatCount } from "../values/format";
import { SourceLink, SourceList } from "../values/source-link";
import { Term } from "../values/term";
import type { Slice } from "./slice";

type Decision = Slice["routing"][number];

const MOST_DECISIONS = 10;

const TITLE = <Term name="routing">Routing decision</Term>;

const COLUMNS: Column<Decision["choices"][number]>[] = [
  { id: "about", header: "Chose", cell: ({ about }) => about },
  {
    id: "name",
    header: "Name",
    cell: ({ name, sources }) => (
      <SourceLink sources={sources} className="id">
        {name}
      </SourceLink>
    ),
  },
  { id: "reason", header: "Reason", layout: "wrap", cell: (c) => <FieldValue field={c.reason} /> },
];

export function Routing({ slice: { id, project, routing } }: { slice: Slice }) {
  if (routing.length === 0) {
    return (
      <Section title={TITLE}>
        <p>
          <Absent reason="No routing decision names this slice." />
        </p>
      </Section>
    );
  }
  const all = sliceHref(id, project, { tab: "records", kind: "routing_decision" });
  return (
    <>
      {routing.slice(0, MOST_DECISIONS).map((decision, index) => (
        <DecisionSection key={index} decision={decision} />
      ))}
      {routing.length > MOST_DECISIONS && (
        <p className="text-muted">
          These are the first {MOST_DECISIONS} of{" "}
          <Link href={`${all}#${TABS_ID}`}>{formatCount(routing.length)} routing decisions</Link>.
        </p>
      )}
    </>
  );
}

function DecisionSection({ decision }: { decision: Decision }) {
  const { id, owner, choices, non_goals, sources } = decision;
  return (
    <Section title={TITLE} aside={<SourceList sources={sources} most={2} />}>
      <Facts>
        <Fact label="Id">
          <FieldValue field={id} className="id" />
        </Fact>
        <Fact label="Owner">
          <FieldValue field={owner} />
        </Fact>
        <Fact label="Non-goals" wide>
          {non_goals.length === 0 && <Absent reason="The decision lists no non-goals." />}
          {non_goals.map((goal, index) => (
            <p key={index}>
              <SourceLink sources={goal.sources}>{goal.value}</SourceLink>
            </p>
          ))}
        </Fact>
      </Facts>
      {choices.length > 0 && (
        <PlainTable label="Routing choices" items={choices} columns={COLUMNS} />
      )}
    </Section>
  );
}
