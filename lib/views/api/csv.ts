import { stringify } from "csv-stringify/sync";
import { z } from "zod";
import { type Field, sourcesOf } from "@/lib/model/field";
import { childOf, isObject } from "@/lib/model/json";
import { printable } from "@/lib/model/printable";
import type { SourceRef } from "@/lib/model/source";

export interface Column {
  header: string;
  cell(row: object): unknown;
}

/** A spreadsheet runs a cell that starts with one of these, even after white space. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

/** Derives the columns from a row's schema, so that they are the same whatever the rows hold. */
export function columnsOf(row: z.ZodType): Column[] {
  const shapes = (row instanceof z.ZodUnion ? row.options : [row]) as z.ZodObject[];
  const fields = Object.assign({}, ...shapes.map((each) => each.shape)) as Record<
    string,
    z.ZodType
  >;
  return Object.entries(fields).flatMap(([key, schema]) => {
    // A name can be none, but a flag is either given or not.
    const isFlag = schema instanceof z.ZodNullable && schema.unwrap() instanceof z.ZodBoolean;
    const missing = isFlag ? "unavailable" : "none";
    const column = <Value>(suffix: string, show: (value: Value) => unknown): Column => ({
      header: key + suffix,
      cell: (item) => (childOf(item, key) == null ? missing : show(childOf(item, key) as Value)),
    });

    if (schema instanceof z.ZodDiscriminatedUnion) {
      return [
        column("", shownField),
        column("_state", (field: Field<unknown>) => field.state),
        column("_sources", (field: Field<unknown>) => shown(sourcesOf(field))),
      ];
    }
    if (schema instanceof z.ZodObject && "state" in schema.shape) {
      return [
        column("", (cell: { state: string }) => cell.state),
        column("_sources", (cell: { sources: SourceRef[] }) => shown(cell.sources)),
      ];
    }
    if (schema instanceof z.ZodRecord && schema.keyType instanceof z.ZodEnum) {
      return schema.keyType.options.map((name) =>
        column(`_${name}`, (counts) => childOf(counts, name) ?? "none recorded"),
      );
    }
    return column("", shown);
  });
}

export function csvHeader(columns: Column[]): string {
  return stringify([columns.map((column) => column.header)]);
}

export function csvLines(columns: Column[], rows: object[]): string {
  const cells = rows.map((row) => columns.map((column) => column.cell(row)));
  return stringify(cells, {
    cast: { boolean: String, string: inert },
  });
}

function inert(text: string): string {
  return printable(FORMULA.test(text) ? `'${text}` : text, "\t\n");
}

/** A cell is never blank: a missing value is written as the word for why. */
function shownField(field: Field<unknown>): unknown {
  if ("value" in field) return shown(field.value);
  if (field.state !== "conflicted") return field.state;
  const sides = field.candidates.map(({ value, estimated }) =>
    estimated ? `${shown(value)} (estimated)` : shown(value),
  );
  return `conflicted: ${sides.join(" | ")}`;
}

function shown(value: unknown): unknown {
  if (Array.isArray(value)) return value.length > 0 ? value.map(shown).join("; ") : "none";
  if (!isObject(value)) return value;
  if ("file" in value && "pointer" in value) {
    return `${value.file}:${value.line}${value.no_export ? " (no_export)" : ""}`;
  }
  if (value.observed === false) return `${value.name} (declared only)`;
  return "name" in value ? value.name : JSON.stringify(value);
}
