import { groupBy } from "@/lib/model/collections";
import { type CitedField, sourcesOf, valueOf } from "@/lib/model/field";
import type { SliceEvidence, SliceProjection } from "@/lib/model/slice";
import { statementsAbout } from "@/lib/model/slice-records";
import { figureOf } from "./amounts";
import { someSources } from "./claims";

const TEXTS = ["vehicle", "pattern", "outcome", "human_review", "next_step", "lane"] as const;
const AMOUNTS = ["tokens", "cost", "duration_seconds"] as const;
const MOST_PER_FIELD = 20;

type Fields = Pick<SliceProjection, (typeof TEXTS)[number] | (typeof AMOUNTS)[number]>;

function textsSaid(slice: SliceEvidence, about: (typeof TEXTS)[number]) {
  return statementsAbout(slice, about).flatMap(({ cell, value = cell.text }) =>
    value === undefined ? [] : { cell, value, written: cell.text ?? value },
  );
}

function amountsSaid(slice: SliceEvidence, about: (typeof AMOUNTS)[number]) {
  return statementsAbout(slice, about).flatMap((amount) => {
    const figure = figureOf(amount);
    if (figure === undefined) return [];
    const value = `${figure} ${amount.unit ?? ""}`.trimEnd();
    // A figure that was worked out from words, such as "49m 10s", is shown in those words.
    const words = amount.value === undefined ? undefined : amount.cell.text;
    return { cell: amount.cell, value, written: words ?? value };
  });
}

function besides(about: string, field: CitedField<unknown>, said: ReturnType<typeof textsSaid>) {
  // The parts of a sum, or of a sum that was not made, are sources and yet worth showing.
  const shown = new Set(sourcesOf(field));
  const isShown = ({ cell, value }: (typeof said)[number]) =>
    shown.has(cell.cite) &&
    (field.state === "conflicted" || [value, cell.value].includes(valueOf(field)));
  const rest = said.filter((statement) => !isShown(statement));
  const alike = groupBy(rest, ({ cell, value }) => `${cell.name}\n${value}`);
  return [...alike.values()].slice(-MOST_PER_FIELD).map((statements) => ({
    about,
    field: statements[0]?.cell.name ?? "",
    value: statements[0]?.written ?? "",
    sources: someSources(statements.map(({ cell }) => cell.cite)),
  }));
}

/** What records say of a field, other than the value that it shows. */
export function otherStatements(
  slice: SliceEvidence,
  fields: Fields,
): SliceProjection["other_statements"] {
  return [
    ...TEXTS.flatMap((about) => besides(about, fields[about], textsSaid(slice, about))),
    ...AMOUNTS.flatMap((about) => besides(about, fields[about], amountsSaid(slice, about))),
  ];
}
