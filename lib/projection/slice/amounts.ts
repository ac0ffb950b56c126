import { groupBy, isOneOf, unique } from "@/lib/model/collections";
import { secondsInMinutes } from "@/lib/model/duration";
import { type CitedField, reported, sourcesOf, unavailable, unknown } from "@/lib/model/field";
import { inWords } from "@/lib/model/in-words";
import type { SliceEvidence } from "@/lib/model/slice";
import { type StatementAbout, statementsAbout } from "@/lib/model/slice-records";
import { isBarred } from "@/lib/model/source";
import type { AmountStatement } from "@/lib/model/statement";
import { ABSENCE_WORDS } from "@/lib/model/vocabulary";
import { absent, agreed, type Claim, firstPresent, notSuperseded, someSources } from "./claims";
import { runParts } from "./run-amounts";
import { notAdded, type Part, sum } from "./sum";

type About = AmountStatement["about"];
type Amount = StatementAbout<About>;

const PRECEDENCE = [
  "work_record",
  "visual_state",
  "execution_audit",
  "loop_run",
  "visual_event",
] as const;

const NOUNS = { tokens: "a token count", cost: "a cost", duration_seconds: "a duration" };

/** A figure whose own provenance disowns it, such as a 0 marked `unavailable`, is no figure. */
export function figureOf({ value, cell, provenance }: Amount): number | undefined {
  const figure = isOneOf(provenance, ABSENCE_WORDS) ? undefined : (value ?? cell.number);
  // Some writers put -1 for what they did not measure.
  return figure !== undefined && figure >= 0 ? figure : undefined;
}

function claimOf(amount: Amount): (Claim<number> & Pick<Amount, "unit">)[] {
  const { cell, record, unit, provenance } = amount;
  const figure = figureOf(amount);
  if (figure === undefined) return [];
  const value = unit === "minutes" ? secondsInMinutes(figure) : figure;
  const estimated = /^estimat/i.test(provenance ?? "");
  return [{ value, unit, cell, record, time: record.time, estimated }];
}

function whyNoFigure(amounts: Amount[], about: About): CitedField<never> {
  const disowned = amounts.filter(({ provenance }) => isOneOf(provenance, ABSENCE_WORDS));
  const [first] = disowned;
  const cells = amounts.map(({ cell }) => cell);
  if (!first) return absent(cells, `No record or linked run gives ${NOUNS[about]}.`);
  const spoken = cells.filter((cell) => cell.value !== undefined);
  const cites = someSources([first.cell, ...spoken].map((cell) => cell.cite));
  const state = first.provenance === "unknown" ? unknown : unavailable;
  return state(`${first.cell.name} is marked ${first.provenance}.`, cites);
}

/** Several statements about one execution are the same thing said again: the latest counts. */
function partOf(amounts: Amount[], about: About): Part {
  const name = amounts[0]?.execution ?? amounts[0]?.record.name ?? "";
  const claims = notSuperseded(amounts.flatMap(claimOf));
  if (claims.length === 0) {
    const figure = whyNoFigure(amounts, about);
    const source = sourcesOf(figure).length === 0 ? amounts[0]?.record.root.cite : undefined;
    return { name, source, figure };
  }

  const bare = about === "duration_seconds" && claims.find(({ unit }) => unit === undefined)?.cell;
  if (bare) {
    return { name, figure: unknown(`${bare.name} is ${bare.shown}, with no unit.`, [bare.cite]) };
  }
  const currencies = about === "cost" ? unique(claims.map(({ unit }) => unit)) : [];
  if (currencies.length <= 1) return { name, figure: agreed(claims), unit: currencies[0] };
  const costs = inWords(claims.map(({ value, unit }) => `${value} ${unit ?? "in no currency"}`));
  const cites = someSources(claims.map(({ cell }) => cell.cite));
  return { name, figure: unknown(`Records with no order give the cost as ${costs}.`, cites) };
}

function isNoExport({ cell, record }: Amount): boolean {
  return isBarred(cell.pointer, record.noExport);
}

function total(amounts: Amount[], about: About): Omit<Part, "name"> {
  const byExecution = groupBy(amounts, ({ execution, record }) => execution ?? record);
  // A sum cites only its first parts, and a report must see that one is barred.
  const parts = [...byExecution.values()]
    .sort((a, b) => Number(b.some(isNoExport)) - Number(a.some(isNoExport)))
    .map((alike) => partOf(alike, about));
  const unit = parts[0]?.unit;
  if (parts.length > 1 && amounts.some(({ execution }) => execution === undefined)) {
    return { figure: notAdded(parts, "the records may measure the same work") };
  }
  if (parts.length > 1 && about === "cost" && unit === undefined) {
    return { figure: notAdded(parts, "a currency is not stated") };
  }
  return { figure: sum(parts), unit };
}

function amountOf(slice: SliceEvidence, about: About): Omit<Part, "name"> {
  const amounts = statementsAbout(slice, about);
  const measured = amounts.filter((amount) => figureOf(amount) !== undefined);
  const kind = firstPresent(measured, PRECEDENCE)[0]?.record.kind;
  if (kind) {
    return total(
      amounts.filter(({ record }) => record.kind === kind),
      about,
    );
  }
  const parts = runParts(slice.runs, about);
  if (parts.some(({ figure }) => figure.state !== "unavailable")) {
    return { figure: sum(parts), unit: parts[0]?.unit };
  }
  return { figure: whyNoFigure(amounts, about) };
}

function currencyOf({ figure, unit }: Omit<Part, "name">): CitedField<string> {
  if ("reason" in figure) return unavailable("There is no single cost.");
  if (unit === undefined) return unknown("The cost states no currency.", sourcesOf(figure));
  return reported(unit, sourcesOf(figure));
}

export function amountFields(slice: SliceEvidence) {
  const cost = amountOf(slice, "cost");
  return {
    tokens: amountOf(slice, "tokens").figure,
    cost: cost.figure,
    currency: currencyOf(cost),
    duration_seconds: amountOf(slice, "duration_seconds").figure,
  };
}
