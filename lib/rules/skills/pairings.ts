import type { Cell } from "@/lib/model/cell";
import { getOrCreate } from "@/lib/model/collections";
import { sourcesOf, valueOf } from "@/lib/model/field";
import type { Kind } from "@/lib/model/kinds";
import type { StoredRecord } from "@/lib/model/record";
import { choicesOf } from "@/lib/model/routing-choices";
import type { Slice } from "@/lib/model/slice";
import { allIn, perSlice, recordsOf, statementsAbout } from "@/lib/model/slice-records";
import type { Cite } from "@/lib/model/source";
import { skillUses } from "@/lib/model/uses";

/** A skill that ran or was routed to, with a pattern that it worked under. */
export interface Pairing {
  skill: string;
  pattern?: string;
  declarations: StoredRecord[];
  sources: Cite[];
}

const PATTERN_FIELDS: Partial<Record<Kind, string>> = {
  execution_audit: "pattern_selected",
  loop_run: "pattern",
  work_record: "execution.pattern",
};
const VERSIONED_SKILLS: [Kind, string][] = [
  ["loop_run", "execution_trace.skills[]"],
  ["work_record", "execution.skills[]"],
  ["skill_execution", "skill"],
];

export function entryFor(
  declaration: Cell,
  side: "compatible" | "incompatible",
  pattern: string,
): Cell | undefined {
  return declaration.all(`${side}_patterns[]`).find((it) => it.at("pattern").text === pattern);
}

function skillsInPlay(slice: Slice): Map<string, Cite> {
  const skills = new Map<string, Cite>();
  for (const { name, source, ran } of skillUses(slice)) {
    if (ran) getOrCreate(skills, name, () => source);
  }
  const choices = recordsOf(slice, "routing_decision").flatMap(({ root }) => choicesOf(root));
  for (const { about, name, cell } of choices) {
    if (about === "skill") getOrCreate(skills, name, () => cell.cite);
  }
  return skills;
}

/** For each skill, the pattern of its stage, else of the executions that name it. */
function ownPatterns(slice: Slice): Map<string, Map<string, Cite>> {
  const inStages = new Map<string, Map<string, Cite>>();
  const inExecutions = new Map<string, Map<string, Cite>>();
  const note = (into: typeof inStages, skill: string | undefined, { text, cite }: Cell) => {
    if (skill && text) getOrCreate(into, skill, () => new Map()).set(text, cite);
  };
  for (const { root } of recordsOf(slice, "orchestration_contract")) {
    for (const stage of root.all("stages[]")) {
      for (const skill of stage.at("skill_used").texts) note(inStages, skill, stage.at("pattern"));
    }
  }
  for (const { record, cell } of statementsAbout(slice, "skill")) {
    const path = PATTERN_FIELDS[record.kind];
    if (path) note(inExecutions, cell.text, record.root.at(path));
  }
  return new Map([...inExecutions, ...inStages]);
}

function versionsInUse(slice: Slice): Set<string> {
  const entries = VERSIONED_SKILLS.flatMap(([kind, path]) => allIn(slice, kind, path));
  return new Set(entries.map(versionOf));
}

function versionOf(skill: Cell): string {
  return `${skill.at("skill_id").text}@${skill.at("version").text}`;
}

export const pairingsOf = perSlice((slice: Slice): Pairing[] => {
  const patterns = ownPatterns(slice);
  const versions = versionsInUse(slice);
  const { pattern: slicePattern } = slice.projection;
  return [...skillsInPlay(slice)].flatMap(([skill, source]) => {
    const known = slice.find("skill_declaration", skill);
    const inUse = known.filter(({ root }) => versions.has(versionOf(root)));
    const declarations = inUse.length > 0 ? inUse : known;
    const under = patterns.get(skill) ?? [
      [valueOf(slicePattern), sourcesOf(slicePattern)[0]] as const,
    ];
    return [...under].map(([pattern, where]) => ({
      skill,
      pattern,
      declarations,
      sources: where ? [source, where] : [source],
    }));
  });
});
