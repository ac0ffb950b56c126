"use client";

import { SearchBox } from "../filters/search-box";
import { Empty } from "../ui/empty";
import { Section } from "../ui/section";
import { ProjectNote } from "./project-note";
import { type Compared, compareHref, type Side } from "./sides";

export interface Candidate extends Side {
  title?: string;
}

interface Props {
  kind: Compared;
  chosen: Side[];
  candidates: Candidate[];
}

/** Stands in for the comparison until it has both its sides. */
export function Picker({ kind, chosen, candidates }: Props) {
  const [first] = chosen;
  const others = candidates.filter(
    ({ id, project }) => id !== first?.id || project !== first.project,
  );
  return (
    <Section title={first ? `Compare ${first.id} with which ${kind}?` : `Choose the first ${kind}`}>
      <div>
        <SearchBox placeholder={`Find a ${kind}`} />
      </div>
      {others.length === 0 ? (
        <Empty title={`No ${kind} to choose`} />
      ) : (
        <ul className="card p-1">
          {others.map((candidate, index) => (
            <li key={index}>
              <a href={compareHref(kind, [...chosen, candidate])} className="menu-item">
                <span className="id max-w-2/3 shrink-0 truncate text-accent">{candidate.id}</span>
                <ProjectNote project={candidate.project} />{" "}
                <span className="truncate text-muted">{candidate.title}</span>
              </a>
            </li>
          ))}
        </ul>
      )}
      {others.length > 0 && (
        <p className="text-xs text-muted">A long list is cut short. Search to reach any other.</p>
      )}
    </Section>
  );
}
