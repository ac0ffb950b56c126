import { z } from "zod";
import { readDayOrTime } from "@/lib/model/time";
import { ViewError } from "./view";

export type Parameters = URLSearchParams | Record<string, string | string[] | undefined>;

export const MOST_ITEMS = 1000;

export const flag = z.stringbool();

/** A parameter that may be repeated. An item matches if it has any of the values. */
export function anyOf<Value extends z.ZodType>(value: Value) {
  return z.array(value).optional();
}

/** `name` keeps the items that have one of its values, and `not_name` drops them. */
export function includeOrExclude<Name extends string>(
  values: Record<Name, z.ZodType<string, string>>,
) {
  const entries = Object.entries<z.ZodType<string, string>>(values).flatMap(([name, value]) => [
    [name, anyOf(value)],
    [`not_${name}`, anyOf(value)],
  ]);
  return Object.fromEntries(entries) as Record<
    Name | `not_${Name}`,
    z.ZodOptional<z.ZodArray<z.ZodString>>
  >;
}

export type Choosing<Name extends string> = Partial<Record<Name | `not_${Name}`, string[]>>;

/** Tells whether an item with some values passes one dimension of a filter. */
export function valueTest<Name extends string>(filter: Choosing<Name>, name: Name) {
  const [wanted, barred] = [filter[name], filter[`not_${name}`]];
  return (values: string[]): boolean => {
    const has = (value: string) => values.includes(value);
    return (wanted?.some(has) ?? true) && !barred?.some(has);
  };
}

const moment = z.string().transform((text, context) => {
  const reading = readDayOrTime(text);
  if ("time" in reading) return reading.time;
  context.addIssue({ code: "custom", message: reading.problem });
  return z.NEVER;
});

export const scopeFilter = z.object({
  project: z.string().optional(),
  from: moment.optional().describe("The start of the period: a UTC date, or a time with a zone."),
  to: moment.optional().describe("The end of the period, which is not part of it."),
  undated: flag.optional().describe("Only what has no time."),
});
export type Scope = z.infer<typeof scopeFilter>;

export const listFilter = scopeFilter.extend({
  limit: z.coerce.number().int().min(1).max(MOST_ITEMS).default(100),
  cursor: z.string().optional().describe("`next` or `previous` from an earlier answer, or `last`."),
});

export const FEW_CHOICES = 500;

export const withChoices = {
  choices: z
    .union([z.literal("few"), flag], "is not true, false or few")
    .optional()
    .describe(
      "Also count the items under each value of each filter. " +
        `\`few\` leaves out a filter that has more than ${FEW_CHOICES} values.`,
    ),
};

export function hasPeriod({ from, to }: Scope): boolean {
  return from !== undefined || to !== undefined;
}

/** Whether the scope takes in every time, and what has none. */
export function isAllTime(scope: Scope): boolean {
  return !hasPeriod(scope) && scope.undated === undefined;
}

/** A parameter that is left empty, as by a form, counts as not given. */
export function parseFilter<Filter extends z.ZodObject>(schema: Filter, given: Parameters) {
  const input: Record<string, string | string[] | undefined> = {};
  for (const [name, field] of Object.entries<z.ZodType>(schema.shape)) {
    const values = valuesOf(given, name).filter((value) => value !== "");
    if (values.length > 1 && !isRepeatable(field)) throw badParameter(name, "is given twice");
    if (values.length > 0) input[name] = isRepeatable(field) ? values : values[0];
  }
  const parsed = schema.safeParse(input);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw badParameter(String(issue?.path[0]), issue?.message ?? "is not valid");
  }
  const { from = -Infinity, to = Infinity } = parsed.data as Scope;
  if (from > to) throw badParameter("from", "is later than the end of the period");
  return parsed.data;
}

export function badParameter(name: string, cause: string): ViewError {
  return new ViewError("bad_parameter", `${name}: ${cause}`);
}

function valuesOf(given: Parameters, name: string): string[] {
  return given instanceof URLSearchParams ? given.getAll(name) : [given[name] ?? []].flat();
}

function isRepeatable(field: z.ZodType): boolean {
  return (field instanceof z.ZodOptional ? field.unwrap() : field) instanceof z.ZodArray;
}
