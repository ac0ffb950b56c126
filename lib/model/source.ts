import { z } from "zod";

export const sourceRef = z
  .object({
    record: z.string(),
    project: z.string().optional().describe("Absent for the default project."),
    file: z.string(),
    line: z.int().describe("The line of the field, from 1."),
    pointer: z.string().describe("RFC 6901, from the top of the document."),
    no_export: z.literal(true).optional().describe("The record bars this part from exports."),
    no_export_elsewhere: z.literal(true).optional().describe("It bars another part."),
  })
  .meta({ id: "SourceRef" });
export type SourceRef = z.infer<typeof sourceRef>;

export const sources = z.array(sourceRef);

/**
 * A source in short: the row of a stored record, and a pointer inside it. Derived data holds
 * cites, and views expand them, so a line that moves in its file needs nothing derived again.
 */
export type Cite = `${number}:${string}`;

export function cite(row: number, pointer = ""): Cite {
  return `${row}:${pointer}`;
}

export function splitCite(text: Cite): { row: number; pointer: string } {
  const colon = text.indexOf(":");
  return { row: Number(text.slice(0, colon)), pointer: text.slice(colon + 1) };
}

/** A public type as it is stored. Cites must stand under a key named `source` or `sources`. */
export type Cited<T> = T extends SourceRef
  ? Cite
  : T extends object
    ? { [Key in keyof T]: Cited<T[Key]> }
    : T;

/** Whether a place in a record lies within one of the parts that it marks `no_export`. */
export function isBarred(pointer: string, noExport: string[]): boolean {
  return noExport.some((barred) => `${pointer}/`.startsWith(`${barred}/`));
}

/** A sentence can quote any part of the records that it cites. */
export function mayQuoteBarred(sources: SourceRef[]): boolean {
  return sources.some((source) => source.no_export || source.no_export_elsewhere);
}
