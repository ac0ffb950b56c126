import type { ActionGroup } from "./action";
import { ownContracts } from "./agents";
import { valueOf } from "./field";
import type { SliceEvidence } from "./slice";
import { perSlice, statementsAbout } from "./slice-records";
import type { Cite } from "./source";
import { namesOfTool } from "./tool-aliases";

/** One record's word that a tool or skill was used. */
export interface Use {
  name: string;
  source: Cite;
  /** False for an attempt. */
  ran: boolean;
  agent?: string;
  actions?: ActionGroup;
}

const agentsOfRuns = perSlice(
  (slice) => new Map(slice.runs.map(({ run, agent }) => [run.id, agent])),
);

export function agentOfAction(slice: SliceEvidence, action: ActionGroup): string | undefined {
  return action.run === undefined ? action.agent : agentsOfRuns(slice).get(action.run);
}

function inActions(slice: SliceEvidence, about: "tool" | "skill"): Use[] {
  return slice.actions.flatMap((actions) => {
    const name = actions[about];
    if (name === undefined) return [];
    const agent = agentOfAction(slice, actions);
    return { name, source: actions.cite(about), ran: actions.ran, agent, actions };
  });
}

/** No contract binds what a person does. */
const PERSON = /^(human|user)(?![a-z])/i;

function inRecords(slice: SliceEvidence, about: "tool" | "skill", attempted?: Set<string>): Use[] {
  return statementsAbout(slice, about).flatMap(({ cell, basis, agent, actor, isExecuted }) => {
    const name = cell.givenName;
    if (basis !== "observed" || name === undefined) return [];
    const use = { name, source: cell.cite, ran: isExecuted || !attempted?.has(name), agent };
    if (actor === undefined) return use;
    if (ownContracts(slice, actor).length > 0) return { ...use, agent: actor };
    return PERSON.test(actor) ? [] : use;
  });
}

export const toolUses = perSlice((slice): Use[] => {
  const calls = inActions(slice, "tool");
  const spellings = calls.flatMap(({ name, ran }) =>
    namesOfTool(slice, name).map((spelling) => ({ name: spelling.name, ran })),
  );
  // A list of tools used may include one that was only attempted. The actions know better.
  const attempted = new Set(spellings.map(({ name }) => name));
  for (const { name, ran } of spellings) if (ran) attempted.delete(name);
  return [...calls, ...inRecords(slice, "tool", attempted)];
});

/** What Claude Code's telemetry writes, by default, for every skill of the user's own. */
const UNNAMED_SKILL = "custom_skill";

function skillsOfRuns(slice: SliceEvidence) {
  return slice.runs.flatMap(({ run, agent }) =>
    (valueOf(run.skills) ?? []).map(({ name, sources }) => {
      return { name, source: sources[0] ?? run.source, ran: true, agent, run: run.id };
    }),
  );
}

export function unnamedSkillUses(slice: SliceEvidence): Use[] {
  return skillsOfRuns(slice).filter(({ name }) => name === UNNAMED_SKILL);
}

export const skillUses = perSlice((slice): Use[] => {
  const calls = inActions(slice, "skill");
  const called = new Set(calls.map(({ name, actions }) => `${actions?.run} ${name}`));
  const inRuns = skillsOfRuns(slice).filter(
    ({ run, name }) => name !== UNNAMED_SKILL && !called.has(`${run} ${name}`),
  );
  return [...calls, ...inRecords(slice, "skill"), ...inRuns];
});
