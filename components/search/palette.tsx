import { Command } from "cmdk";
import { useSearchParams } from "next/navigation";
import { useEffect, useState } from "react";
import { groupBy } from "@/lib/model/collections";
import { MOST_PER_KIND } from "@/lib/model/search";
import { useSite } from "../shell/site";
import { useApi } from "../ui/use-api";
import { useNavigation } from "../url/navigation";
import { href } from "../url/query";
import { shortPath } from "../values/format";
import { BOX } from "./box";
import { type Match, MATCH_KINDS } from "./matches";

interface Props {
  typed: string;
  /** Whether Enter was pressed before the matches had come. */
  isEntered: boolean;
  onType(typed: string): void;
  onEnter(): void;
  onDone(): void;
}

export default function Palette({ typed, isEntered, onType, onEnter, onDone }: Props) {
  const { open } = useNavigation();
  const hasSeveralProjects = (useSite().status?.projects.length ?? 0) > 1;
  const project = useSearchParams().get("project");
  const [highlighted, setHighlighted] = useState("");
  const q = typed.trim();
  const { result, failure, isStale } = useApi<{ items: Match[] }>(
    q ? href("/api/search", { q }) : undefined,
  );
  const matches = q ? ownProjectFirst(result?.items ?? [], project) : [];
  const keys = matches.map(keyOf);
  const note = failure ? `Search failed: ${failure}.` : isStale ? "Searching…" : "Nothing matches.";
  const choose = (match: Match) => {
    onDone();
    open(MATCH_KINDS[match.kind][1](match));
  };
  useEffect(() => {
    if (isEntered && !isStale && matches[0]) choose(matches[0]);
  });

  return (
    <Command
      label="Search"
      shouldFilter={false}
      vimBindings={false}
      loop
      value={keys.includes(highlighted) ? highlighted : (keys[0] ?? "")}
      onValueChange={setHighlighted}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || !isStale || event.nativeEvent.isComposing) return;
        // The matches on screen are still those of an earlier word, so Enter waits for the new.
        event.preventDefault();
        onEnter();
      }}
    >
      <Command.Input {...BOX} value={typed} onValueChange={onType} />
      <Command.List
        hidden={matches.length === 0}
        aria-busy={isStale}
        className="max-h-[60dvh] overflow-y-auto p-1.5"
      >
        {[...groupBy(matches, ({ kind }) => kind)].map(([kind, group]) => (
          <Command.Group
            key={kind}
            heading={
              <span className="block px-2 pt-1.5 text-xs text-muted">
                {MATCH_KINDS[kind][0]}
                {group.length >= MOST_PER_KIND && ` (the first ${MOST_PER_KIND})`}
              </span>
            }
          >
            {group.map((match) => (
              <Command.Item
                key={keyOf(match)}
                value={keyOf(match)}
                className="menu-item cursor-pointer aria-selected:bg-accent-soft"
                onSelect={() => choose(match)}
              >
                <span className="id max-w-full shrink-0 truncate">
                  {kind === "file" ? shortPath(match.name) : match.name}
                </span>{" "}
                <span className="truncate text-muted">{match.title}</span>
                {hasSeveralProjects && match.project && (
                  <span className="ml-auto max-w-40 shrink-0 truncate text-xs text-muted">
                    {" "}
                    {match.project}
                  </span>
                )}
              </Command.Item>
            ))}
          </Command.Group>
        ))}
      </Command.List>
      {matches.length === 0 && (
        <p role="status" className="px-4 py-3 text-muted">
          {q ? note : "Each word matches the start of a word."}
        </p>
      )}
    </Command>
  );
}

/** Within each kind. */
function ownProjectFirst(matches: Match[], project: string | null): Match[] {
  const distance = (match: Match) => Number(match.project !== project);
  const kinds = [...groupBy(matches, ({ kind }) => kind).values()];
  return kinds.flatMap((ofKind) => ofKind.toSorted((a, b) => distance(a) - distance(b)));
}

function keyOf({ kind, project, id }: Match): string {
  return JSON.stringify([kind, project, id]);
}
