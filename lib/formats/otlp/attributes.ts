import { z } from "zod";
import { compareText } from "@/lib/model/collections";
import { type Json, type JsonObject, childOf, childPointer, isObject } from "@/lib/model/json";
import type { Stated } from "@/lib/model/log-facts";
import { WITHHELD } from "@/lib/model/vocabulary";
import { type Keeper, type LineNotes, identifier } from "../logs/keepers";
import { readIdentifier } from "../logs/values";

const VALUE_TYPES = ["stringValue", "intValue", "doubleValue", "boolValue"];

/** Vendors put the name of a skill under their own prefix. */
const SKILL_NAME = /(?:^|\.)skill[._]name$/;

/** Some exporters flatten a tool's input into keys of its own. */
const FLATTENED_CONTENT = /((?:arguments|args|parameters|tool_input|result|metadata)\.).+/;

/** Keeps the listed attributes, from OTLP's list of pairs or from the SDK's plain object. */
export function attributes(keepers: Record<string, Keeper>): Keeper {
  const byKey = new Map(Object.entries(keepers));
  const keeperOf = (key: string) => byKey.get(key) ?? (SKILL_NAME.test(key) ? identifier : null);

  function keepPair(pair: unknown, pointer: string, notes: LineNotes): Json {
    const key = keyName(childOf(pair, "key"));
    const value = childOf(pair, "value");
    const keeper = keeperOf(key);
    const type = keeper && VALUE_TYPES.find((each) => childOf(value, each) !== undefined);
    if (!type) return { key, value: WITHHELD };
    const kept = keeper.keep(childOf(value, type), `${pointer}/value/${type}`, notes);
    return { key, value: { [type]: kept } };
  }

  const pair = z.object({ key: z.string(), value: z.unknown() });
  const kept = `Values are kept for ${[...byKey.keys()].join(", ")} and any *.skill.name.`;
  return {
    schema: z.union([z.array(pair), z.record(z.string(), z.unknown())]).describe(kept),
    keep(raw, pointer, notes) {
      if (Array.isArray(raw)) {
        return raw.map((each, index) => keepPair(each, `${pointer}/${index}`, notes));
      }
      if (!isObject(raw)) return WITHHELD;
      const members = Object.keys(raw).map((key): [string, Json] => {
        const value = keeperOf(key)?.keep(raw[key], childPointer(pointer, key), notes);
        return [keyName(key), value ?? WITHHELD];
      });
      return Object.fromEntries(members.sort(([a], [b]) => compareText(a, b)));
    },
  };
}

function keyName(raw: unknown): string {
  return readIdentifier(raw)?.replace(FLATTENED_CONTENT, "$1*") ?? WITHHELD;
}

/** An attribute as written. It may be content, so it must not be stored as it is. */
export function rawAttribute(holder: unknown, key: string): unknown {
  const all = childOf(holder, "attributes") ?? childOf(holder, "_rawAttributes");
  if (!Array.isArray(all)) return childOf(all, key);
  const pair = all.find((each) => (childOf(each, "key") ?? childOf(each, 0)) === key);
  if (Array.isArray(pair)) return pair[1];
  const value = childOf(pair, "value");
  return (
    childOf(value, "stringValue") ?? childOf(value, "intValue") ?? childOf(value, "doubleValue")
  );
}

/** The attributes that were kept. Each reading gives the first of its keys that has a value. */
export class Attributes {
  private readonly values = new Map<string, Stated<Json>>();

  constructor({ attributes: kept }: JsonObject) {
    if (Array.isArray(kept)) kept.forEach((pair, index) => this.addPair(pair, index));
    else if (isObject(kept)) {
      for (const [key, value] of Object.entries(kept)) {
        this.add(key, value, childPointer("/attributes", key));
      }
    }
  }

  text(...keys: string[]): Stated<string> | undefined {
    return this.first("string", keys);
  }

  number(...keys: string[]): Stated<number> | undefined {
    return this.first("number", keys);
  }

  flag(key: string): Stated<boolean> | undefined {
    return this.first("boolean", [key]);
  }

  get skill(): Stated<string> | undefined {
    return this.text(...[...this.values.keys()].filter((key) => SKILL_NAME.test(key)));
  }

  private first<T>(type: string, keys: string[]): Stated<T> | undefined {
    const found = keys.map((key) => this.values.get(key));
    return found.find((stated) => typeof stated?.[0] === type) as Stated<T> | undefined;
  }

  private addPair(pair: Json, index: number): void {
    if (!isObject(pair) || !isObject(pair.value)) return;
    for (const [type, value] of Object.entries(pair.value)) {
      this.add(String(pair.key), value, `/attributes/${index}/value/${type}`);
    }
  }

  private add(key: string, value: Json, pointer: string): void {
    if (value !== WITHHELD && value !== "") this.values.set(key, [value, pointer]);
  }
}
