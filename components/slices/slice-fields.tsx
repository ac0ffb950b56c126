import { Fragment, type ReactNode } from "react";
import type { Field } from "@/lib/model/field";
import type { Named } from "@/lib/model/slice";
import { FieldValue } from "../values/field";
import { formatCount } from "../values/format";
import type { TermName } from "../values/glossary";
import { SourceLink } from "../values/source-link";
import { Cost, Duration } from "./amounts";
import type { NAME_FIELDS, Slice } from "./slice";

const MOST_NAMES = 12;
/** About five lines of a cell. A dozen ids of unnamed subagents would fill the screen. */
const LETTERS_IN_CELL = 160;

type FieldName = {
  [Key in keyof Slice]: Slice[Key] extends Field<unknown> ? Key : never;
}[keyof Slice];

export interface SliceField {
  name: FieldName;
  label: string;
  term?: TermName;
  show(slice: Slice): ReactNode;
}

function plain(name: FieldName, label: string, term?: TermName): SliceField {
  return { name, label, term, show: (slice) => <FieldValue<unknown> field={slice[name]} full /> };
}

function names(name: (typeof NAME_FIELDS)[number], label: string, term?: TermName): SliceField {
  const room = name === "tools" ? Infinity : LETTERS_IN_CELL;
  return { name, label, term, show: (slice) => <Names field={slice[name]} room={room} /> };
}

/** The fields of a slice, as its own page and a comparison show them. */
export const SLICE_FIELDS: SliceField[] = [
  plain("vehicle", "Vehicle", "vehicle"),
  plain("pattern", "Pattern", "pattern"),
  plain("outcome", "Outcome"),
  plain("human_review", "Human review", "human_review"),
  names("skills", "Skills", "skill"),
  names("agents", "Agents"),
  names("subagents", "Subagents"),
  names("capabilities", "Capabilities", "capability"),
  plain("tokens", "Tokens"),
  { name: "cost", label: "Cost", show: (slice) => <Cost slice={slice} full /> },
  { name: "duration_seconds", label: "Duration", show: (slice) => <Duration slice={slice} full /> },
  plain("next_step", "Next safe step"),
];

export const TOOLS_FIELD = names("tools", "Tools");
export const LANE_FIELD = plain("lane", "Lane", "lane");

function Names({ field, room }: { field: Field<Named[]>; room: number }) {
  if (!("value" in field)) return <FieldValue field={field} />;
  if (field.value.length === 0) return <SourceLink sources={field.sources}>none</SourceLink>;
  const shown = firstThatFit(field.value, room);
  const more = field.value.length - shown.length;
  return (
    <>
      {shown.map(({ name, observed, sources }, index) => (
        <Fragment key={name}>
          {index > 0 && ", "}
          <SourceLink sources={sources}>{name}</SourceLink>
          {!observed && <span className="text-xs text-muted"> (declared only)</span>}
        </Fragment>
      ))}
      {more > 0 && <span className="text-muted"> and {formatCount(more)} more</span>}
    </>
  );
}

function firstThatFit(names: Named[], room: number): Named[] {
  let letters = 0;
  return names.slice(0, MOST_NAMES).filter(({ name }, index) => {
    letters += name.length;
    return index === 0 || letters <= room;
  });
}
