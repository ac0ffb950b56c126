import { Fragment, type ReactNode } from "react";
import type { Field } from "@/lib/model/field";
import { printable } from "@/lib/model/printable";
import { Folded } from "../ui/folded";
import { sourceHref } from "../url/source-param";
import { WordBadge } from "./badge";
import { formatCount } from "./format";
import { GLOSSARY } from "./glossary";
import { SourceLink, SourceList } from "./source-link";
import { Term } from "./term";
import { Time } from "./time";

const MOST_UNFOLDED_SIDES = 4;

interface Props<T> {
  field: Field<T>;
  /** How to write the value. Text, numbers and lists of text need none. */
  show?: (value: T) => ReactNode;
  className?: string;
  /** Where there is room: names the file and line of each side of a conflict. */
  full?: boolean;
}

/** A value that opens its source, or the word for why there is none. Never a blank or a zero. */
export function FieldValue<T>({ field, show = plainly, className, full }: Props<T>) {
  if (field.state === "conflicted") {
    const sides = field.candidates.map(({ value, estimated, sources }, index) => (
      <span key={index} className="block overflow-x-clip text-ellipsis">
        <SourceLink sources={sources} className={className}>
          {show(value)}
        </SourceLink>
        {estimated && <Estimated />}
        {full && " "}
        {full && <SourceList sources={sources} most={2} folders={0} />}
      </span>
    ));
    return <Conflict sides={sides} />;
  }
  if ("reason" in field) return <Absent {...field} />;
  return (
    <>
      <SourceLink sources={field.sources} className={className}>
        {show(field.value)}
      </SourceLink>
      {field.state === "estimated" && <Estimated />}
    </>
  );
}

function Estimated() {
  return (
    <span className="text-xs text-muted">
      {" "}
      <Term name="estimated">estimated</Term>
    </span>
  );
}

/** Many sides are folded all together, since the few left in sight would seem to win. */
function Conflict({ sides }: { sides: ReactNode[] }) {
  return (
    <>
      <Term name="conflicted">
        <WordBadge word="conflicted" />
      </Term>
      <Folded noun="values" most={MOST_UNFOLDED_SIDES} items={sides} />
    </>
  );
}

type Absence = Partial<Extract<Field<never>, { reason: string }>>;

export function Absent({ state = "unavailable", reason = GLOSSARY[state], sources = [] }: Absence) {
  const Tag = sources.length > 0 ? "a" : "span";
  return (
    <Tag
      href={sources.length > 0 ? sourceHref(sources) : undefined}
      tabIndex={0}
      aria-description={reason}
      className="badge absent"
    >
      {state}
    </Tag>
  );
}

export function TimeField({ field }: { field: Field<string> }) {
  return <FieldValue field={field} show={(iso) => <Time iso={iso} />} />;
}

export function WordField({ field }: { field: Field<string> }) {
  return <FieldValue field={field} show={(word) => <WordBadge word={word} />} />;
}

function plainly(value: unknown): ReactNode {
  if (typeof value === "number") return formatCount(value);
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (!Array.isArray(value)) return printable(String(value), "\n\t") || '""';
  if (value.length === 0) return "none";
  return value.map((each, index) => (
    <Fragment key={index}>
      {index > 0 && ", "}
      {plainly(each)}
    </Fragment>
  ));
}
