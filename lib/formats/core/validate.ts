import { z } from "zod";
import { Cell } from "@/lib/model/cell";
import { memoised } from "@/lib/model/collections";
import { childPointer, type Json, pointerKeys, valueAt } from "@/lib/model/json";
import type { Issue } from "@/lib/model/record";

const MOST_ISSUES = 100;
const TYPE_NAMES: Record<string, string> = {
  array: "a list",
  boolean: "true or false",
  int: "a whole number",
  number: "a number",
  object: "an object",
  record: "an object",
  string: "text",
};

const compiled = memoised(Infinity, (schema: z.core.$ZodType) => z.compile(schema));

export function isValid(schema: z.core.$ZodType, kept: Json): boolean {
  return z.validate(compiled(schema), kept);
}

/** Validates a value that has already lost its content, so no message can quote any. */
export function issuesOf(schema: z.core.$ZodType, kept: Json, pointer = ""): Issue[] {
  if (isValid(schema, kept)) return [];
  const { error } = (schema as z.ZodType).safeParse(kept);
  return (error?.issues ?? [])
    .slice(0, MOST_ISSUES)
    .flatMap((issue) => describe(issue, kept, pointer));
}

function describe(issue: z.core.$ZodIssue, parent: unknown, parentPointer: string): Issue[] {
  const path = issue.path.map(String).reduce<string>(childPointer, "");
  const pointer = parentPointer + path;
  const cell = new Cell(valueAt(parent, path));
  const name = pointerKeys(pointer).join(".") || "the record";
  const fault = (says: string): Issue[] => [
    { type: "schema", pointer, message: `${name} ${says}` },
  ];

  if (cell.value === undefined) return fault("is absent");
  if (cell.value === null) return fault("is null");
  switch (issue.code) {
    case "invalid_value": {
      const message = `${name} is ${cell.shown}, not one of ${issue.values.join(", ")}`;
      return [{ type: "vocabulary", pointer, message }];
    }
    case "invalid_type":
      return fault(`is ${cell.shown}, not ${TYPE_NAMES[issue.expected] ?? issue.expected}`);
    case "unrecognized_keys":
      return issue.keys.slice(0, MOST_ISSUES).map((key) => {
        const at = childPointer(pointer, key);
        const message = `${pointerKeys(at).join(".")} is not a field of this kind`;
        return { type: "schema", pointer: at, message };
      });
    case "too_small":
      return fault(cell.filled ? `is ${cell.shown}, below ${issue.minimum}` : "is empty");
    case "too_big":
      return fault(`is ${cell.shown}, above ${issue.maximum}`);
    case "invalid_union":
      return closestOption(issue.errors).flatMap((inner) => describe(inner, cell.value, pointer));
    default:
      return fault(`is ${cell.shown}, which its schema does not allow`);
  }
}

/** The option that failed only in its parts, else the last: that is the one the keeper used. */
function closestOption(options: z.core.$ZodIssue[][]): z.core.$ZodIssue[] {
  const deeper = options.find((issues) => issues.every((issue) => issue.path.length > 0));
  return deeper ?? options.at(-1) ?? [];
}
