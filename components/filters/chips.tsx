import { useFilters, useNavigation } from "../url/navigation";
import { labelOf } from "../values/format";

const PHRASES: Record<string, string> = {
  "undated=true": "Only with no time",
  "undated=false": "Only with a time",
  "linked=true": "Only in a slice",
  "linked=false": "Only in no slice",
  "declared=true": "Names as declared",
  "descendants=true": "With child runs",
  "gaps=true": "Only slices with gaps",
};

/** Filters that a link brought along. Each can be taken off. */
export function Chips({ names }: { names: string[] }) {
  const { filter } = useNavigation();
  const parameters = useFilters();
  return names.flatMap((name) => {
    const values = [...new Set(parameters.getAll(name))];
    return values.map((value) => (
      <button
        key={`${name}=${value}`}
        type="button"
        className="button"
        data-on
        onClick={() => filter({ [name]: values.filter((other) => other !== value) })}
      >
        <span className="sr-only">Remove </span>
        <span className="max-w-80 truncate">
          {PHRASES[`${name}=${value}`] ?? `${labelOf(name)}: ${value}`}
        </span>
        <span aria-hidden>✕</span>
      </button>
    ));
  });
}
