import { useState } from "react";
import { folded } from "@/lib/model/search";
import type { Choices } from "@/lib/views/core/list";
import { Menu } from "../ui/menu";
import { useApi } from "../ui/use-api";
import { apiHref, type Asked } from "../url/asked";
import { useFilters, useNavigation } from "../url/navigation";
import { formatCount, labelOf } from "../values/format";

const MOST_SHOWN = 100;
const MOST_WITHOUT_SEARCH = 12;

interface Props {
  name: string;
  asked: Asked;
  choices?: Choices;
}

type ListProps = Props & Record<"kept" | "barred", string[]>;

/** One filter: each value with its count, to keep or to leave out. */
export function ChoiceMenu({ name, asked, choices }: Props) {
  const parameters = useFilters();
  const kept = parameters.getAll(name).filter(Boolean);
  const barred = parameters.getAll(`not_${name}`).filter(Boolean);
  const chosen = [...kept, ...barred.map((value) => `not ${value}`)].join(", ");
  return (
    <Menu label={chosen ? `${labelOf(name)}: ${chosen}` : labelOf(name)} isOn={chosen !== ""}>
      <ChoiceList name={name} asked={asked} choices={choices} kept={kept} barred={barred} />
    </Menu>
  );
}

/** A page comes without the values of a filter that has very many. They are fetched on opening. */
function useCounts({ name, asked, choices }: Props) {
  const isLeftOut = choices !== undefined && !(name in choices);
  const target = isLeftOut ? apiHref(asked, { choices: "true", limit: "1" }) : undefined;
  const { result, failure } = useApi<{ choices?: Choices }>(target);
  const values = choices?.[name] ?? result?.choices?.[name] ?? [];
  const counts = new Map(values.map((choice) => [choice.name, choice.count]));
  return { counts, isWaiting: isLeftOut && !result, failure };
}

function ChoiceList({ name, asked, choices, kept, barred }: ListProps) {
  const { filter } = useNavigation();
  const [typed, setTyped] = useState("");
  const { counts, isWaiting, failure } = useCounts({ name, asked, choices });
  if (isWaiting) {
    const note = failure ? `The values could not be loaded: ${failure}.` : "Loading…";
    return (
      <p role="status" className="px-2 py-1 text-muted">
        {note}
      </p>
    );
  }

  const values = [...new Set([...counts.keys(), ...kept, ...barred])];
  const matching = values.filter((value) => folded(value).includes(folded(typed)));

  const set = (keep: string[], bar: string[]) => filter({ [name]: keep, [`not_${name}`]: bar });
  return (
    <>
      {values.length > MOST_WITHOUT_SEARCH && (
        <input
          aria-label={`Find a ${name}`}
          placeholder="Find…"
          className="button mb-1 w-full"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      )}
      {matching.slice(0, MOST_SHOWN).map((value) => (
        <div key={value} className="flex items-center gap-1">
          <button
            type="button"
            role="checkbox"
            aria-checked={kept.includes(value)}
            className="menu-item min-w-0 before:w-3 before:shrink-0 before:content-[''] aria-checked:font-medium aria-checked:text-accent aria-checked:before:content-['✓'_/_'']"
            onClick={() => set(flipped(kept, value), without(barred, value))}
          >
            <span className={`truncate ${barred.includes(value) ? "line-through" : ""}`}>
              {value}
            </span>{" "}
            <span className="ml-auto text-muted tabular-nums">
              {formatCount(counts.get(value) ?? 0)}
            </span>
          </button>
          <button
            type="button"
            aria-label={`Exclude ${value}`}
            aria-pressed={barred.includes(value)}
            className="menu-item w-auto text-xs text-muted aria-pressed:bg-accent-soft aria-pressed:text-accent"
            onClick={() => set(without(kept, value), flipped(barred, value))}
          >
            Exclude
          </button>
        </div>
      ))}
      {matching.length === 0 && <p className="px-2 py-1 text-muted">No values.</p>}
      {matching.length > MOST_SHOWN && (
        <p className="px-2 py-1 text-muted">
          Type to find {formatCount(matching.length - MOST_SHOWN)} more.
        </p>
      )}
      {kept.length + barred.length > 0 && (
        <button type="button" className="menu-item text-accent" onClick={() => set([], [])}>
          Clear
        </button>
      )}
    </>
  );
}

function without(values: string[], value: string): string[] {
  return values.filter((other) => other !== value);
}

function flipped(values: string[], value: string): string[] {
  return values.includes(value) ? without(values, value) : [...values, value];
}
