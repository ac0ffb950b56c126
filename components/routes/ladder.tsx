import { isOneOf } from "@/lib/model/collections";
import { TIERS } from "@/lib/model/routing";
import type { ResultOf } from "@/lib/views/core/view";
import type { route } from "@/lib/views/routes/route";
import { Empty } from "../ui/empty";
import { Badge } from "../values/badge";
import { SourceLink } from "../values/source-link";

type Candidates = ResultOf<typeof route>["candidates"];

/** The eight tiers in the policy's order, with each candidate on its own. */
export function Ladder({ candidates }: { candidates: Candidates }) {
  if (candidates.length === 0) return <Empty title="The step lists no candidate" />;
  const on = (tier: string) => candidates.filter((candidate) => candidate.tier === tier);
  const lowestChosen = TIERS.findLastIndex((tier) => on(tier).some(({ chosen }) => chosen));
  const strays = candidates.filter(({ tier }) => !isOneOf(tier, TIERS));
  return (
    <ol aria-label="Tiers" className="card divide-y overflow-hidden">
      {TIERS.map((tier, index) => (
        <Rung
          key={tier}
          mark={index + 1}
          tier={tier}
          own={on(tier)}
          isBetter={index < lowestChosen}
        />
      ))}
      {strays.length > 0 && <Rung mark="?" tier="no known tier" own={strays} />}
    </ol>
  );
}

interface RungProps {
  mark: number | string;
  tier: string;
  own: Candidates;
  /** Whether it stands above a tier that was chosen from. */
  isBetter?: boolean;
}

function Rung({ mark, tier, own, isBetter }: RungProps) {
  const isChosen = own.some(({ chosen }) => chosen);
  const look = isChosen ? "border-l-accent bg-accent-soft" : "border-l-transparent";
  return (
    <li className={`flex flex-wrap items-baseline gap-x-3 border-l-3 px-3 py-1.5 ${look}`}>
      <p className={`w-40 ${own.length > 0 ? "font-medium" : "text-muted"}`}>
        <span className="inline-block w-5 font-normal text-muted tabular-nums">{mark}</span> {tier}
      </p>
      <div className="flex min-w-0 flex-1 basis-56 flex-col gap-1">
        {own.map((candidate, index) => (
          <Candidate key={index} candidate={candidate} isBetter={isBetter} />
        ))}
        {own.length === 0 && <p className="text-muted">no candidate</p>}
      </div>
    </li>
  );
}

function Candidate({ candidate, isBetter }: { candidate: Candidates[number]; isBetter?: boolean }) {
  const { id, source, chosen, passed_over, facts } = candidate;
  const mayBeChosen = chosen || facts.some(({ name }) => name === "chosen");
  return (
    <p className="flex flex-wrap items-baseline gap-x-2 wrap-anywhere">
      <SourceLink sources={[source]} className="id">
        {id}
      </SourceLink>
      {chosen && (
        <Badge tone="blue" shape="●">
          chosen
        </Badge>
      )}
      {passed_over && (
        <SourceLink sources={passed_over.sources}>passed over: {passed_over.value}</SourceLink>
      )}
      {!mayBeChosen && !passed_over && isBetter && (
        <Badge tone="absent">passed over, no reason recorded</Badge>
      )}
      {facts.map(({ name, value, sources }) => (
        <SourceLink key={name} sources={sources} className="text-xs text-muted">
          {name}: {value}
        </SourceLink>
      ))}
    </p>
  );
}
