import type { ActionFacts } from "@/lib/model/action";
import { namedAgents } from "@/lib/model/agents";
import { isDefined, isOneOf, unique } from "@/lib/model/collections";
import { type CitedField, valueOf } from "@/lib/model/field";
import type { StoredRecord } from "@/lib/model/record";
import type { RunSummary } from "@/lib/model/run";
import type { Named, Slice } from "@/lib/model/slice";
import type { Cited } from "@/lib/model/source";
import { dayOf } from "@/lib/model/time";
import { EVIDENCE_KINDS, OPTIONAL_FIELDS } from "@/lib/model/vocabulary";
import type { DecisionList } from "@/lib/rules/decision-list";
import type { Project } from "@/lib/rules/decision-rule";
import { UNDATED_DAY } from "@/lib/store/facets";
import { UNDATED } from "@/lib/store/rows";
import { type TagList, UNDATED_TAG } from "@/lib/store/tags";
import type { Finding } from "./checks";

/** The word that a slice's vehicle or pattern is counted under. */
export function countedAs(field: CitedField<string>): string | undefined {
  return field.state === "conflicted" ? "conflicted" : valueOf(field);
}

export function sliceTags(project: string, slice: Slice, days: number[], failures: Finding[]) {
  const { projection } = slice;
  const hasName = ({ name }: Cited<Named>) => !namedAgents(slice).get(name)?.isUnnamed;
  const names = {
    capability: namesIn(projection.capabilities),
    skill: namesIn(projection.skills),
    agent: namesIn(projection.agents, projection.subagents).filter(hasName),
    tool: namesIn(projection.tools),
  };
  const gaps = EVIDENCE_KINDS.filter((kind) => projection.evidence[kind].state === "missing");
  const unsupplied = OPTIONAL_FIELDS.filter((name) => "reason" in projection[name]);
  const tags: TagList = {
    project: [project],
    day: dayTags(days),
    vehicle: orUnavailable([countedAs(projection.vehicle)]),
    pattern: orUnavailable([countedAs(projection.pattern)]),
    verdict: orUnavailable(slice.actions.map((group) => group.verdict)),
    missing: [...gaps, ...(gaps.length > 0 ? ["any"] : []), ...unsupplied],
    rule: unique(failures.map((finding) => finding.rule)),
    result: unique(failures.map((finding) => finding.result)),
  };
  for (const [dimension, list] of Object.entries(names)) {
    const where = (basis: "declared" | "observed") =>
      orUnavailable(list.filter((named) => named[basis]).map((named) => named.name));
    tags[dimension] = where("observed");
    tags[`declared_${dimension}`] = where("declared");
  }
  return tags;
}

export function runTags(
  project: string,
  summary: RunSummary,
  calls: ActionFacts[],
  days: number[],
): TagList {
  return {
    project: [project],
    day: dayTags(days),
    harness: [summary.harness],
    top: [String(summary.parent === null)],
    agent: orUnavailable([valueOf(summary.agent)]),
    skill: orUnavailable((valueOf(summary.skills) ?? []).map((skill) => skill.name)),
    tool: orUnavailable(calls.map((call) => call.tool)),
    verdict: orUnavailable(calls.map((call) => call.verdict)),
  };
}

export function recordTags(project: string, time: number): TagList {
  return { project: [project], day: dayTags([dayOf(time)]) };
}

export function decisionTags(
  project: string,
  list: DecisionList,
  record: StoredRecord,
  around: Project,
): TagList {
  const tags = recordTags(project, record.time ?? UNDATED);
  for (const [name, { words, of }] of Object.entries(list.dimensions)) {
    const values = of(record, around);
    tags[name] = orUnavailable(words ? values.filter((value) => isOneOf(value, words)) : values);
  }
  return tags;
}

function namesIn(...fields: CitedField<Cited<Named>[]>[]): Cited<Named>[] {
  return fields.flatMap((field) => valueOf(field) ?? []);
}

function orUnavailable(names: (string | undefined)[]): string[] {
  const known = unique(names.filter(isDefined));
  return known.length > 0 ? known : ["unavailable"];
}

function dayTags(days: number[]): string[] {
  const dated = unique(days).filter((day) => day !== UNDATED_DAY);
  return dated.length > 0 ? dated.map(String) : [UNDATED_TAG];
}
