import { Fact, Facts } from "../ui/facts";
import { Folded } from "../ui/folded";
import { SourceLink } from "../values/source-link";
import { Term } from "../values/term";
import type { Slice } from "./slice";
import { LANE_FIELD, SLICE_FIELDS, TOOLS_FIELD } from "./slice-fields";

const MOST_UNFOLDED = 2;

export function SliceFacts({ slice }: { slice: Slice }) {
  // There is no second lifecycle: a lane is shown only when a record states it.
  const lane = slice.lane.state === "unavailable" ? [] : [LANE_FIELD];
  return (
    <Facts>
      {[...SLICE_FIELDS, TOOLS_FIELD, ...lane].map(({ name, label, term, show }) => (
        <Fact
          key={name}
          wide={name === "tools" && "row"}
          label={term ? <Term name={term}>{label}</Term> : label}
        >
          {show(slice)}
          <OtherStatements said={slice.other_statements.filter(({ about }) => about === name)} />
        </Fact>
      ))}
    </Facts>
  );
}

/** What records say of a field besides its value, each under the record's own name for it. */
function OtherStatements({ said }: { said: Slice["other_statements"] }) {
  const lines = said.map(({ field, value, sources }, index) => (
    <p key={index} className="text-xs text-muted">
      <code>{field}</code>: <SourceLink sources={sources}>{value}</SourceLink>
    </p>
  ));
  return <Folded noun="other statements" most={MOST_UNFOLDED} items={lines} />;
}
