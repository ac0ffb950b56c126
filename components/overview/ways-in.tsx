import type { ReactNode } from "react";
import { plural } from "@/lib/model/printable";
import type { ResultOf } from "@/lib/views/core/view";
import type { overview } from "@/lib/views/overview";
import { countedActions, countedWork, CountList } from "../counts/count-list";
import { Link } from "../ui/link";
import { href, type Query } from "../url/query";

export function WaysIn({ stored, scope }: { stored: ResultOf<typeof overview>; scope: Query }) {
  const { slices, slices_with_gaps, runs } = stored;
  const work = countedWork(stored, scope);
  const actions = countedActions(stored.actions, scope);
  const isNarrowed = Object.values(scope).some(Boolean);
  const startsAtRuns = slices === 0 && runs > 0;
  const none = (noun: string) =>
    `No ${noun} ${isNarrowed ? "matches these filters" : "is recorded"}`;

  return (
    <div className="@container">
      <div className="grid gap-3 @2xl:grid-cols-3">
        <Way
          title="Review the work"
          href={href(startsAtRuns ? "/runs" : "/slices", scope)}
          asks="What ran, under which contract, with which verdicts?"
        >
          {work.length > 0 ? <CountList counts={work} /> : none("slice or run")}
        </Way>
        <Way
          title="Audit the evidence"
          href={href("/evidence", scope)}
          asks="What should exist and does not? Which rule was broken?"
        >
          {slices > 0 ? (
            <Link href={href("/evidence", { ...scope, gaps: "true" })}>
              {plural(slices_with_gaps, "slice")} with missing evidence
            </Link>
          ) : isNarrowed ? (
            none("Work Slice")
          ) : (
            "No record names a Work Slice, so none calls for evidence"
          )}
        </Way>
        <Way
          title="Count the usage"
          href={href("/usage", { by: startsAtRuns ? "tool" : "", ...scope })}
          asks="How often was each pattern, skill and tool used?"
        >
          {actions.length > 0 ? <CountList counts={actions} /> : none("action")}
        </Way>
      </div>
    </div>
  );
}

function Way(props: { title: string; href: string; asks: string; children: ReactNode }) {
  return (
    <section className="card flex flex-col gap-0.5 px-3 py-2.5">
      <h2 className="font-semibold">
        <a href={props.href} className="text-accent hover:underline">
          {props.title} <span aria-hidden>›</span>
        </a>
      </h2>
      <p className="text-muted">{props.asks}</p>
      <p className="mt-1.5">{props.children}</p>
    </section>
  );
}
