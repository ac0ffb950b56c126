import type { ActionGroup } from "@/lib/model/action";
import { byKind } from "@/lib/model/action-counts";
import { getOrCreate, groupBy, isOneOf, memoised, unique } from "@/lib/model/collections";
import type { Kind } from "@/lib/model/kinds";
import type { StoredRecord, Surroundings } from "@/lib/model/record";
import type { Slice } from "@/lib/model/slice";
import type { ActionCounts } from "@/lib/model/slice-detail";
import type { Cite } from "@/lib/model/source";
import { ACTION_KINDS, type Result } from "@/lib/model/vocabulary";
import { RULES } from "@/lib/rules/registry";
import { type Outcome, type Outcomes, outcomesIn, type Rule } from "@/lib/rules/rule";
import { Versions } from "@/lib/store/rows";
import type { PlacedGroup } from "./action-group";

const MOST_MESSAGES = 3;
const MOST_SOURCES = 20;
const MOST_KNOWN_SHAPES = 10_000;
const VERSIONS_BOUND = (Versions.rivals | Versions.predecessors) + 1;

export interface Finding {
  rule: string;
  result: Result;
  message: string;
  sources: Cite[];
  /** For a finding about actions: how many, and with which tool. */
  actions?: ActionCounts;
  tool?: string;
}

/** Which rules hold for a shape of action, and which do not. It is the same in every slice. */
export type ShapeResults = Map<number, { holding: Rule[]; failing: Rule[] }>;

const rulesOfKind = memoised(Infinity, (kind: Kind) =>
  RULES.filter(({ records }) => records?.kinds === "all" || records?.kinds.includes(kind)),
);

/** Most shapes have the same rules that hold. As one list, those are gone through once a slice. */
const listsOfRules = new Map<string, Rule[]>();

/** Runs the rules for one slice or lone record, and merges their outcomes into findings. */
export class Checks {
  private readonly held = new Map<Rule, Outcome>();
  private readonly heldLists = new Set<Rule[]>();
  private readonly failed = new Map<Rule, Outcome[]>();
  private readonly flags = new Map<ActionGroup, Set<string>>();

  onRecord(record: StoredRecord, surroundings: Surroundings): void {
    if (isOneOf(record.kind, ACTION_KINDS)) return;
    for (const rule of rulesOfKind(record.kind)) {
      this.add(rule, rule.records?.check(record.root, record, surroundings));
    }
  }

  onActions(group: PlacedGroup, known: ShapeResults): void {
    const key = group.row.shape * VERSIONS_BOUND + group.row.versions;
    if (known.size >= MOST_KNOWN_SHAPES) known.clear();
    const { holding, failing } = getOrCreate(known, key, () => sortRules(group));
    for (const rule of failing) this.add(rule, rule.action?.(group), group);
    if (this.heldLists.has(holding)) return;
    this.heldLists.add(holding);
    for (const rule of holding) if (!this.held.has(rule)) this.add(rule, rule.action?.(group));
  }

  onSlice(slice: Slice): void {
    for (const rule of RULES) this.add(rule, rule.slice?.(slice));
  }

  /** `rule result` for each finding about a group. */
  flagsOf(group: ActionGroup): string[] {
    const flags = this.flags.get(group);
    return flags ? [...flags].sort() : [];
  }

  failures(): Finding[] {
    return [...this.failed].flatMap(([rule, outcomes]) => {
      const groups = groupBy(outcomes, ({ result, actions, message, sources }) =>
        JSON.stringify(actions ? [result, actions.tool] : [result, message, sources]),
      );
      return [...groups.values()].map((alike) => merge(rule, alike));
    });
  }

  /** A rule has held only if it never did otherwise. */
  holdings(): Finding[] {
    const held = [...this.held].filter(([rule]) => !this.failed.has(rule));
    return held.map(([{ id }, { result, message, sources }]) => {
      return { rule: id, result, message, sources: sources.slice(0, MOST_SOURCES) };
    });
  }

  private add(rule: Rule, outcomes: Outcomes, group?: ActionGroup): void {
    for (const outcome of outcomesIn(outcomes)) {
      if (outcome.result === "holds") {
        if (!this.held.has(rule)) this.held.set(rule, outcome);
        continue;
      }
      const actions = outcome.actions ?? group;
      getOrCreate(this.failed, rule, () => []).push({ ...outcome, actions });
      if (!actions) continue;
      getOrCreate(this.flags, actions, () => new Set()).add(`${rule.id} ${outcome.result}`);
    }
  }
}

function sortRules(group: ActionGroup) {
  const sorted = { holding: [] as Rule[], failing: [] as Rule[] };
  for (const rule of RULES) {
    const outcomes = outcomesIn(rule.action?.(group));
    if (outcomes.some(({ result }) => result !== "holds")) sorted.failing.push(rule);
    else if (outcomes.length > 0) sorted.holding.push(rule);
  }
  const ids = sorted.holding.map(({ id }) => id).join();
  return { ...sorted, holding: getOrCreate(listsOfRules, ids, () => sorted.holding) };
}

function merge(rule: Rule, outcomes: Outcome[]): Finding {
  const groups = unique(outcomes.flatMap((outcome) => outcome.actions ?? []));
  const byMessage = [...groupBy(outcomes, ({ message }) => message).values()];
  const told = byMessage.slice(0, MOST_MESSAGES).flatMap((alike) => alike.slice(0, 1));
  const untold = byMessage.length > told.length ? ["Open the actions for the rest."] : [];
  // What is quoted is cited first, since it may be marked `no_export`.
  const cited = unique([...told, ...outcomes].flatMap(({ sources }) => sources));
  return {
    rule: rule.id,
    result: outcomes[0]?.result ?? "cannot_tell",
    message: [...told.map(({ message }) => message), ...untold].join(" "),
    sources: cited.slice(0, MOST_SOURCES),
    actions: groups.length > 0 ? byKind(groups) : undefined,
    tool: groups[0]?.tool,
  };
}
