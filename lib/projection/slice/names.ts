import { agentMentions } from "@/lib/model/agents";
import { compareNames, groupBy, isDefined, unique } from "@/lib/model/collections";
import { type CitedField, reported, sourcesOf, unknown, valueOf } from "@/lib/model/field";
import type { Named, SliceEvidence } from "@/lib/model/slice";
import { statementsAbout } from "@/lib/model/slice-records";
import type { Cite, Cited } from "@/lib/model/source";
import type { NameStatement } from "@/lib/model/statement";
import { namesOfTool } from "@/lib/model/tool-aliases";
import { skillUses, toolUses, unnamedSkillUses, type Use } from "@/lib/model/uses";
import { absent, someSources } from "./claims";

type About = NameStatement["about"];

interface Mention {
  name: string;
  basis: NameStatement["basis"];
  source: Cite;
  role?: string;
}

function stated(slice: SliceEvidence, about: About): Mention[] {
  return statementsAbout(slice, about).flatMap(({ cell, basis }) => {
    const name = cell.givenName;
    return name === undefined ? [] : { name, basis, source: cell.cite };
  });
}

function declared(slice: SliceEvidence, about: About): Mention[] {
  return stated(slice, about).filter(({ basis }) => basis === "declared");
}

function observed(uses: Use[]): Mention[] {
  return uses.map(({ name, source }) => ({ name, source, basis: "observed" }));
}

/** A tool counts as declared when an alias gives it a name that is. */
function toolMentions(slice: SliceEvidence): Mention[] {
  const allowed = declared(slice, "tool");
  const allowedNames = new Set(allowed.map(({ name }) => name));
  const used = observed(toolUses(slice));
  const aliased = unique(used.map(({ name }) => name)).flatMap((name) =>
    namesOfTool(slice, name).flatMap((alias): Mention[] => {
      if (alias.source === undefined || !allowedNames.has(alias.name)) return [];
      return [{ name, basis: "declared", source: alias.source }];
    }),
  );
  return [...allowed, ...aliased, ...used];
}

function namedOf(name: string, mentions: Mention[]): Cited<Named> {
  const declaration = mentions.find(({ basis }) => basis === "declared");
  const observation = mentions.find(({ basis }) => basis === "observed");
  const bothSidesFirst = [declaration, observation].filter(isDefined).concat(mentions);
  return {
    name,
    declared: declaration !== undefined,
    observed: observation !== undefined,
    roles: unique(mentions.map(({ role }) => role).filter(isDefined)).sort(compareNames),
    sources: someSources(bothSidesFirst.map(({ source }) => source)),
  };
}

function hidesUse(slice: SliceEvidence, about: About): boolean {
  return statementsAbout(slice, about).some(
    ({ basis, cell }) => basis === "observed" && cell.isUntold,
  );
}

function toolsField(slice: SliceEvidence): CitedField<Cited<Named>[]> {
  const mentions = toolMentions(slice);
  const unnamed = slice.actions.find(({ tool }) => tool === undefined);
  if (mentions.length > 0 || !unnamed) return namesField(slice, "tool", mentions);
  return unknown("An action is on record, and names no tool.", [unnamed.cite("tool")]);
}

function namesField(
  slice: SliceEvidence,
  about: About,
  mentions: Mention[],
): CitedField<Cited<Named>[]> {
  const names = [...groupBy(mentions, ({ name }) => name)]
    .map(([name, alike]) => namedOf(name, alike))
    .sort((a, b) => compareNames(a.name, b.name));
  if (names.length > 0) {
    return reported(names, someSources(names.flatMap(({ sources }) => sources.slice(0, 1))));
  }
  const cells = statementsAbout(slice, about).map(({ cell }) => cell);
  const sayingNone = cells.filter((cell) => Array.isArray(cell.value) || cell.saysNone);
  // That none was allowed does not say that none was used.
  if (sayingNone.length === 0 || hidesUse(slice, about)) {
    return absent(cells, `No record names any ${about}.`);
  }
  return reported([], someSources(sayingNone.map((cell) => cell.cite)));
}

/** A run counts the subagents that it starts, and only their own logs make runs of them. */
function subagentsField(slice: SliceEvidence, mentions: Mention[]): CitedField<Cited<Named>[]> {
  const starts = slice.runs.map(({ run }) => run.subagents).filter((count) => valueOf(count));
  if (mentions.length > 0 || starts.length === 0) return namesField(slice, "subagent", mentions);
  const reason = "A linked run started subagents, and their logs have not been read.";
  return unknown(reason, someSources(starts.flatMap((count) => sourcesOf(count))));
}

export function nameFields(slice: SliceEvidence) {
  const agents = groupBy(agentMentions(slice), ({ about }) => about);
  const used = observed([...skillUses(slice), ...unnamedSkillUses(slice)]);
  const skills = [...declared(slice, "skill"), ...used];
  return {
    capabilities: namesField(slice, "capability", stated(slice, "capability")),
    skills: namesField(slice, "skill", skills),
    agents: namesField(slice, "agent", agents.get("agent") ?? []),
    subagents: subagentsField(slice, agents.get("subagent") ?? []),
    tools: toolsField(slice),
  };
}
