import { z } from "zod";
import { compareText } from "@/lib/model/collections";
import type { Shape } from "@/lib/model/draft";
import { type Json, type JsonObject, isObject } from "@/lib/model/json";
import { WITHHELD } from "@/lib/model/vocabulary";
import type { RawObject } from "../core/kind";
import type { Keeper, LineNotes } from "./keepers";
import { readIdentifier } from "./values";

const MAX_PLANS = 64;

/** How to store every object that has one set of keys. */
interface Plan {
  keys: string[];
  /** `clean` is the last text that was kept unchanged. Most lines repeat it, and skip the checks. */
  kept: { key: string; keeper: Keeper; clean?: string }[];
  withheld: Shape;
}

export interface KeptLine {
  body: JsonObject;
  shape: Shape;
  notes: LineNotes;
}

/** The fields of an object that are kept. Any other keeps its name and loses its value. */
export class Fields implements Keeper {
  readonly schema: z.ZodType;
  private readonly plans: Plan[] = [];

  constructor(
    private readonly keepers: Record<string, Keeper>,
    private readonly namesOthers = true,
  ) {
    const shape = Object.entries(keepers).map(([key, { schema }]) => [key, schema.nullish()]);
    this.schema = z.looseObject(Object.fromEntries(shape));
  }

  keep(raw: unknown, pointer: string, notes: LineNotes): Json {
    if (!isObject(raw)) return raw === null ? null : WITHHELD;
    const plan = this.planFor(raw);
    return Object.assign(keptFields(plan, raw, pointer, notes), plan.withheld.body);
  }

  /** As `keep`, for a whole line: the withheld names, which lines have in common, stand apart. */
  keepLine(raw: RawObject): KeptLine {
    const plan = this.planFor(raw);
    const notes: LineNotes = {};
    return { body: keptFields(plan, raw, "", notes), shape: plan.withheld, notes };
  }

  private planFor(raw: RawObject): Plan {
    const keys = Object.keys(raw);
    const known = this.plans.find((plan) => areSame(plan.keys, keys));
    if (known) return known;
    const plan = this.newPlan(keys);
    if (this.plans.push(plan) > MAX_PLANS) this.plans.shift();
    return plan;
  }

  private newPlan(keys: string[]): Plan {
    const others = this.namesOthers ? keys.filter((key) => !Object.hasOwn(this.keepers, key)) : [];
    const withheld = others
      .sort(compareText)
      .map((key) => [readIdentifier(key) ?? WITHHELD, WITHHELD]);
    return {
      keys,
      kept: Object.entries(this.keepers)
        .filter(([key]) => keys.includes(key))
        .map(([key, keeper]) => ({ key, keeper })),
      withheld: { body: Object.fromEntries(withheld) },
    };
  }
}

function areSame(a: string[], b: string[]): boolean {
  return a.length === b.length && a.every((key, index) => key === b[index]);
}

function keptFields(plan: Plan, raw: RawObject, pointer: string, notes: LineNotes): JsonObject {
  const body: JsonObject = {};
  for (const field of plan.kept) {
    const { key, keeper, clean } = field;
    const value = raw[key];
    const isRepeat = clean !== undefined && value === clean;
    const kept = isRepeat ? clean : keeper.keep(value, `${pointer}/${key}`, notes);
    if (typeof kept === "string" && kept === value) field.clean = kept;
    body[key] = kept;
  }
  return body;
}

export function fields(keepers: Record<string, Keeper>): Fields {
  return new Fields(keepers);
}

/** For a tool's input or output, where even the names of other fields are content. */
export function only(keepers: Record<string, Keeper>): Fields {
  return new Fields(keepers, false);
}
