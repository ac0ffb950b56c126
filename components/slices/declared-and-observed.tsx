import type { Named } from "@/lib/model/slice";
import type { Column } from "../table/column";
import { PlainTable } from "../table/plain-table";
import { FieldValue } from "../values/field";
import { labelOf } from "../values/format";
import { SourceLink } from "../values/source-link";
import { NAME_FIELDS, type Slice } from "./slice";

type Kind = (typeof NAME_FIELDS)[number];

const STANDINGS = ["Declared and observed", "Declared only", "Observed only"] as const;

export function standingOf({ declared, observed }: Named) {
  return STANDINGS[declared && observed ? 0 : declared ? 1 : 2];
}

export function DeclaredAndObserved({ slice }: { slice: Slice }) {
  const columns: Column<Kind>[] = [
    { id: "kind", header: "Kind", cell: labelOf },
    ...STANDINGS.map((standing, index): Column<Kind> => ({
      id: standing,
      header: standing,
      term: ([undefined, "declared", "observed"] as const)[index],
      layout: "wrap",
      cell(kind) {
        const field = slice[kind];
        if (!("value" in field)) return <FieldValue field={field} />;
        return <NameList names={field.value.filter((each) => standingOf(each) === standing)} />;
      },
    })),
  ];
  return <PlainTable label="Declared and observed" items={[...NAME_FIELDS]} columns={columns} />;
}

function NameList({ names }: { names: Named[] }) {
  if (names.length === 0) return <span className="text-muted">none named</span>;
  return (
    <ul className="flex flex-wrap gap-x-3">
      {names.map(({ name, roles, sources }) => (
        <li key={name}>
          <SourceLink sources={sources} className="id">
            {name}
          </SourceLink>
          {roles.length > 0 && <span className="text-xs text-muted"> as {roles.join(", ")}</span>}
        </li>
      ))}
    </ul>
  );
}
