import { AMOUNTS, type LogFacts, TOKEN_COUNTS, type UsageFact } from "@/lib/model/log-facts";
import { readName } from "../logs/values";
import { type Attributes, rawAttribute } from "./attributes";
import { SESSION_KEYS, SLICE_KEY, type USAGE_KEYS } from "./fields";

/** What a resource says of all the spans or events under it. */
export interface Resource {
  service?: string;
  session?: string;
  slice?: string;
}

export function resourceOf(raw: unknown): Resource {
  const named = (key: string) => readName(rawAttribute(raw, key));
  const session = SESSION_KEYS.map(named).find(Boolean);
  return { service: named("service.name"), session, slice: named(SLICE_KEY) };
}

export function sliceOf(attributes: Attributes, resource: Resource): LogFacts["slice"] {
  const [name = resource.slice, at] = attributes.text(SLICE_KEY) ?? [];
  return name === undefined ? undefined : { name, at };
}

export function usageOf(attributes: Attributes, keys: typeof USAGE_KEYS): UsageFact | undefined {
  const usage: UsageFact = {};
  for (const count of AMOUNTS) {
    const stated = attributes.number(...keys[count]);
    if (stated) usage[count] = stated;
  }
  return Object.keys(usage).length > 0 ? usage : undefined;
}

/** Gemini CLI writes 0 where the API gave no count, so its 0 says nothing. */
export function withoutZeros(written: UsageFact | undefined): UsageFact | undefined {
  const usage = { ...written };
  for (const count of TOKEN_COUNTS) if (usage[count]?.[0] === 0) delete usage[count];
  return TOKEN_COUNTS.some((count) => usage[count]) ? usage : undefined;
}
