import { z } from "zod";
import { content, loose, name, oneOrMany, orAbsent, prose } from "@/lib/formats/core/fields";
import { PROVENANCES, RISK_LEVELS } from "@/lib/model/governance-vocabulary";
import { ABSENCE_WORDS, NONE_WORDS, PATTERNS, VEHICLES } from "@/lib/model/vocabulary";

export const text = z.string();
export const flag = z.boolean();
export const count = z.int().min(0);
export const amount = z.number().min(0);

/** Free text that a schema requires to be filled. */
export const sentence = prose.min(1);
export const names = z.array(name);
export const sentences = z.array(sentence);

/** Prose contracts do not say whether a field holds one value or several. */
export const texts = oneOrMany(text);
export const notes = oneOrMany(prose);

/** A figure that may be written with its unit, such as `90s`. */
export const measure = z.union([amount, text]);

export const vehicle = z.enum(VEHICLES);
export const pattern = z.enum(PATTERNS);
export const riskLevel = z.enum(RISK_LEVELS);
export const provenance = z.enum(PROVENANCES);
export const lowToHigh = z.enum(["low", "medium", "high"]);
export const depth = z.enum(["lite", "standard", "high_assurance"]);
export const resourceScope = z.enum(["user", "session", "project", "organization", "external"]);
export const lossiness = z.enum(["lossless", "lossy_with_recovery", "unavailable"]);
export const sensitivity = z.enum([
  "public",
  "internal",
  "confidential",
  "restricted",
  "regulated",
]);

export const LANES = [
  "intake",
  "framing",
  "context_ready",
  "planning",
  "execution",
  "validation",
  "human_review",
  "reconcile",
  "closed",
  "blocked",
] as const;
export const READINESS_OUTCOMES = [
  "continue",
  "tighten",
  "review",
  "handoff",
  "escalate",
  "stop",
] as const;
export const EVIDENCE_STATUSES = [
  "none",
  "partial",
  "sufficient",
  "failed",
  "inconclusive",
] as const;
export const REVIEW_STATUSES = ["not_requested", "pending", "completed"] as const;
export const SEVERITIES = ["info", "warning", "critical"] as const;

export const SLICE_KEYS = [
  "work_slice_id",
  "task_id",
  "slice_id",
  "task_ref",
  "task_brief_id",
  "work_item_id",
];

/** For kinds that upstream gives no slice key. One that a writer adds is honoured. */
export const anySliceKey = Object.fromEntries(SLICE_KEYS.map((key) => [key, text]));

/** The same schema under each of several keys. */
export function each<Key extends string, T extends z.ZodType>(keys: readonly Key[], schema: T) {
  return Object.fromEntries(keys.map((key) => [key, schema])) as Record<Key, T>;
}

/** One of these words is kept; anything else is treated as content. */
export function onlyWords(words: readonly string[]) {
  return z.union([z.enum(words), content]);
}

const presence = onlyWords([...ABSENCE_WORDS, ...NONE_WORDS, "false", ""]);

/** A command line: it is not kept, but whether one was given is. */
export const presenceOnly = oneOrMany(presence);

/** Likewise. Unlike a command, it can be an object with a `value`, whose keys are kept. */
export const score = z.union([loose({ value: presence }), presenceOnly]);

export function listOf<Shape extends Record<string, z.ZodType>>(shape: Shape) {
  return oneOrMany(loose(shape));
}

/** A figure with its provenance. Writers also give the bare figure, or a word for its absence. */
export const measurement = orAbsent(
  z.union([
    loose({
      value: orAbsent(amount),
      currency: text,
      provenance: orAbsent(provenance),
      availability: text,
      reason: prose,
      source_refs: texts,
    }),
    amount,
  ]),
);

export const metrics = z.record(
  text,
  z.union([loose({ value: z.union([z.number(), flag, prose]), provenance }), z.number()]),
);

/** A list whose entries are each a bare name or an object. */
export function namedBy<Shape extends Record<string, z.ZodType>>(shape: Shape) {
  return oneOrMany(z.union([loose(shape), text]));
}

/** Who and what took part, as loop runs and work records list it. */
export const participants = {
  agents: namedBy({ agent_id: text, role: text, role_projection: text }),
  subagents: namedBy({ subagent_id: text, agent_id: text, role: text }),
  skills: namedBy({ skill_id: text, provider: text, version: text }),
  tools: namedBy({ tool_name: text }),
};

/** A condition for `accepts`: the record has every one of these keys. */
export function has(value: object, ...keys: string[]): boolean {
  return keys.every((key) => Object.hasOwn(value, key));
}

export function hasAny(value: object, ...keys: string[]): boolean {
  return keys.some((key) => Object.hasOwn(value, key));
}

export function isWord(written: unknown, expected: string): boolean {
  return typeof written === "string" && written.trim().toLowerCase() === expected;
}
