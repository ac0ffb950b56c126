import type { z } from "zod";
import { childPointer, isObject, type Json, type JsonObject } from "@/lib/model/json";
import { WITHHELD } from "@/lib/model/vocabulary";
import { roles } from "./fields";
import type { Keeping } from "./keeping";
import { isSensitive } from "./labels";
import { hasSeveralWords, type Keeper, saysNothing, scalarKeeperOf } from "./scalars";
import { scrub } from "./scrub";
import { isValid } from "./validate";

const LONGEST_KEY = 100;

const keepers = new WeakMap<z.core.$ZodType, Keeper>();

/** The function that keeps what a schema lists, in its plain spelling, and withholds the rest. */
export function keeperOf(schema: z.core.$ZodType): Keeper {
  let keeper = keepers.get(schema);
  if (!keeper) {
    const keepPresent = compile(schema);
    keeper = (value, pointer, keeping) =>
      value === null ? null : keepPresent(value, pointer, keeping);
    keepers.set(schema, keeper);
  }
  return keeper;
}

function definitionOf(schema: z.core.$ZodType) {
  return (schema as z.core.$ZodTypes)._zod.def;
}

function compile(schema: z.core.$ZodType): Keeper {
  const definition = definitionOf(schema);
  switch (definition.type) {
    case "optional":
    case "nullable":
      return keeperOf(definition.innerType);
    case "object":
      return objectKeeper(definition.shape);
    case "record":
      return recordKeeper(keeperOf(definition.valueType));
    case "array":
      return arrayKeeper(keeperOf(definition.element));
    case "union":
      return unionKeeper(definition.options);
    default: {
      const keepScalar = scalarKeeperOf(definition, roles.get(schema)?.role);
      if (!keepScalar) return (value, pointer, keeping) => keeping.withhold(value, pointer);
      return (value, pointer, keeping) =>
        typeof value === "object"
          ? misplaced(value, pointer, keeping)
          : keepScalar(value, pointer, keeping);
    }
  }
}

function objectKeeper(shape: z.core.$ZodShape): Keeper {
  const fields = Object.entries(shape).map(([key, schema]) => ({
    key,
    step: childPointer("", key),
    keep: keeperOf(schema),
  }));
  return (value, pointer, keeping) => {
    if (!isObject(value)) return misplaced(value, pointer, keeping);
    const wasSensitive = keeping.sensitive;
    keeping.sensitive ||= isSensitive(value);

    const kept: [string, Json][] = [];
    for (const { key, step, keep } of fields) {
      if (Object.hasOwn(value, key)) kept.push([key, keep(value[key], pointer + step, keeping)]);
    }
    const unlisted = Object.keys(value).filter((key) => !Object.hasOwn(shape, key));
    for (const [key, name] of keptKeys(unlisted, pointer, keeping)) {
      kept.push([name, keeping.withhold(value[key], childPointer(pointer, key))]);
    }
    keeping.sensitive = wasSensitive;
    return Object.fromEntries(kept);
  };
}

function recordKeeper(keepMember: Keeper): Keeper {
  return (value, pointer, keeping): Json => {
    if (!isObject(value)) return misplaced(value, pointer, keeping);
    return Object.fromEntries(
      keptKeys(Object.keys(value), pointer, keeping).map(([key, name]) => [
        name,
        keepMember(value[key], childPointer(pointer, name), keeping),
      ]),
    ) satisfies JsonObject;
  };
}

function arrayKeeper(keepItem: Keeper): Keeper {
  return (value, pointer, keeping) =>
    Array.isArray(value)
      ? value.map((item, index) => keepItem(item, `${pointer}/${index}`, keeping))
      : keepItem(value, pointer, keeping);
}

/** Takes the first option that is valid once kept, else the last that has the value's form. */
function unionKeeper(options: readonly z.core.$ZodType[]): Keeper {
  return (value, pointer, keeping) => {
    const alike = options.filter((option) => takesFormOf(option, value));
    const valid = alike.find((option, index) => {
      if (index === alike.length - 1) return true;
      const kept = keeperOf(option)(value, pointer, keeping.trial());
      return isValid(option, kept);
    });
    const chosen = valid ?? options.at(-1);
    return chosen ? keeperOf(chosen)(value, pointer, keeping) : null;
  };
}

function takesFormOf(schema: z.core.$ZodType, value: unknown): boolean {
  const definition = definitionOf(schema);
  if ("innerType" in definition) return takesFormOf(definition.innerType, value);
  if ("options" in definition) return definition.options.some((each) => takesFormOf(each, value));
  if (definition.type === "array") return Array.isArray(value);
  if (definition.type === "object" || definition.type === "record") return isObject(value);
  return typeof value !== "object";
}

/** A value of the wrong form could be anything. Its form stays, so that validation can name it. */
function misplaced(value: unknown, pointer: string, keeping: Keeping): Json {
  if (value === "" || saysNothing(value)) return value;
  keeping.withhold(value, pointer);
  if (Array.isArray(value)) return value.length > 0 ? [WITHHELD] : [];
  if (!isObject(value)) return WITHHELD;
  const keys = keptKeys(Object.keys(value), pointer, keeping, isSensitive(value));
  return Object.fromEntries(keys.map(([, name]) => [name, WITHHELD]));
}

/** Each key, and what is kept of it. YAML makes a key of any sentence with a colon in it. */
function keptKeys(keys: string[], pointer: string, keeping: Keeping, isLabelled = false) {
  let withheld = 0;
  return keys.sort().map((key): [key: string, name: string] => {
    const isFreeText = (isLabelled || keeping.sensitive) && hasSeveralWords(key);
    if (!isFreeText) return [key, scrub(key).slice(0, LONGEST_KEY)];
    return [key, `${keeping.withhold(key, pointer) as string} ${++withheld}`];
  });
}
