import { compareNames, groupBy, unique } from "@/lib/model/collections";
import {
  type CitedField,
  estimated,
  reported,
  sourcesOf,
  unavailable,
  unknown,
} from "@/lib/model/field";
import type { Amount } from "@/lib/model/log-facts";
import { type LogSource, type Recordable, whyAbsent } from "@/lib/model/log-sources";
import { type Cite, cite } from "@/lib/model/source";
import type { Activation, SkillUse } from "./activations";
import { type Call, endOf } from "./calls";
import type { Entry } from "./entry";
import { type Response, amountOf } from "./responses";

const MAX_SOURCES = 10;

/** All that counts for one run. */
export interface RunParts {
  /** The lines that its logs hold, less those it replays. */
  entries: Entry[];
  sources: LogSource[];
  /** Its first line, which a count of 0 cites. */
  source: Cite;
  calls: Call[];
  responses: Response[];
  priced: Response[];
  skills: SkillUse[];
  subagents: Activation[];
}

function citesOf<Item>(items: Item[], citeOf: (item: Item) => Cite | undefined): Cite[] {
  return unique(items.slice(0, MAX_SOURCES).flatMap((item) => citeOf(item) ?? []));
}

export function countOf<Item>(
  run: RunParts,
  items: Item[],
  citeOf: (item: Item) => Cite | undefined,
): CitedField<number> {
  return reported(items.length, items.length > 0 ? citesOf(items, citeOf) : [run.source]);
}

export function lacking(run: RunParts, fact: Recordable): CitedField<never> {
  return unavailable(whyAbsent(run.sources, fact));
}

/** A count is 0 only where the run's logs would have recorded one, or show that they do. */
function ifRecorded<T>(run: RunParts, fact: Recordable, isShown: boolean, figure: CitedField<T>) {
  const isRecorded = isShown || run.sources.some(({ always }) => always.includes(fact));
  return isRecorded ? figure : lacking(run, fact);
}

export function callFigures(run: RunParts) {
  const { calls, entries } = run;
  const isGenAi = entries.some(({ facts }) => facts.span?.isGenAi);
  const hasResult = calls.some((call) => call.mentions.some(({ fact }) => fact.outcome));
  const hasDecision = calls.some((call) => call.decision);

  const made = (some: Call[]) => countOf(run, some, ({ entry, fact }) => cite(entry.row, fact.at));
  const ended = (outcome: string) => {
    const ends = calls.map(endOf).filter((end) => end?.value === outcome);
    return countOf(run, ends, (end) => end?.source);
  };
  const unanswered = calls.filter((call) => !call.outcome);
  return {
    tool_calls: ifRecorded(run, "calls", isGenAi, made(calls)),
    calls_without_result: ifRecorded(run, "calls", isGenAi, made(unanswered)),
    errored_results: ifRecorded(run, "results", isGenAi || hasResult, ended("error")),
    denied_calls: ifRecorded(run, "denials", hasDecision, ended("denied")),
  };
}

export function activationFigures(run: RunParts) {
  const sourceOf = ({ source }: Activation) => source;
  const skills = [...groupBy(run.skills, (use) => use.name)]
    .map(([name, uses]) => ({ name, count: uses.length, sources: citesOf(uses, sourceOf) }))
    .sort((a, b) => compareNames(a.name, b.name));
  const skillsField = reported(skills, sourcesOf(countOf(run, run.skills, sourceOf)));
  const showsAgents = run.subagents.length > 0 || run.entries.some((e) => e.facts.span?.isAgent);
  return {
    skills: ifRecorded(run, "skills", skills.length > 0, skillsField),
    subagents: ifRecorded(run, "subagents", showsAgents, countOf(run, run.subagents, sourceOf)),
  };
}

export function usageFigures(run: RunParts) {
  const { responses, priced } = run;
  const first = responses[0]?.entry;
  const citeResponse = ({ entry }: Response) => cite(entry.row);
  return {
    usage_records: countOf(run, responses, citeResponse),
    input_tokens: sumOf(run, responses, "input", "tokens"),
    output_tokens: sumOf(run, responses, "output", "tokens"),
    cache_read_tokens: sumOf(run, responses, "cacheRead", first ? "cache reads" : "tokens"),
    cache_write_tokens: sumOf(run, responses, "cacheWrite", first ? "cache writes" : "tokens"),
    input_includes_cache: first
      ? reported(first.source.inputIncludesCache, [cite(first.row)])
      : lacking(run, "tokens"),
    cost: sumOf(run, priced, "cost", "cost"),
    priced_records: countOf(run, priced, citeResponse),
    priced_by_spans: priced.some(({ entry }) => entry.facts.span),
  };
}

function sumOf(run: RunParts, responses: Response[], amount: Amount, fact: Recordable) {
  const lines = responses.flatMap((response) => response.lines[amount] ?? []);
  // A fault in a log that is not the one counted takes nothing from the sum.
  const logs = new Set(responses.map(({ entry }) => entry.source));
  const isCounted = ({ source }: Entry) => lines.length === 0 || logs.has(source);
  const flawed = run.entries.find((entry) => entry.facts.unread?.[amount] && isCounted(entry));
  if (flawed) {
    const at = cite(flawed.row, flawed.facts.unread?.[amount]);
    return unknown("One response has a count that cannot be read", [at]);
  }
  if (lines.length === 0) return lacking(run, fact);
  const sum = lines.reduce((total, line) => total + (amountOf(line, amount) ?? 0), 0);
  const cites = citesOf(lines, ({ row, usage }) => cite(row, usage?.[amount]?.[1]));
  if (amount !== "cost") return reported(sum, cites);

  // Rounding drops the noise that adding binary fractions leaves.
  const dollars = Number(sum.toPrecision(12));
  const isEstimate = lines.some(({ source }) => source.estimatesCost);
  return isEstimate ? estimated(dollars, cites) : reported(dollars, cites);
}
