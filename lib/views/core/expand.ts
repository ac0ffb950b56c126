import { compareText, groupBy, unique } from "@/lib/model/collections";
import { lineOfTree, type LineTree, subtreeAt } from "@/lib/model/document";
import { isObject } from "@/lib/model/json";
import { DEFAULT_PROJECT } from "@/lib/model/project";
import { type Cite, type Cited, isBarred, type SourceRef, splitCite } from "@/lib/model/source";
import type { Database } from "@/lib/store/database";
import { lineTreeIn } from "@/lib/store/layouts";
import { type Notes, publicId } from "@/lib/store/rows";

/** A record found in many files is cited in this many of them. Its own page lists them all. */
const MOST_COPIES = 5;

interface PlaceRow {
  cited: number;
  id: number;
  name: string;
  hash: string;
  occurrence: number;
  project: string;
  path: string;
  line: number;
  place: number;
  pointer: string | null;
  lines: string | null;
  notes: string | null;
}

export type Place = (pointer: string) => SourceRef;

const FIRST_COPIES = `
  SELECT * FROM (SELECT o.id FROM records o CROSS JOIN files g ON g.id = o.file
    WHERE o.original = j.value ORDER BY g.path, o.place LIMIT ${MOST_COPIES - 1})`;

const PLACES = `
  SELECT j.value AS cited, c.id, c.name, lower(hex(c.hash)) AS hash, c.occurrence, c.project, f.path,
    c.line, c.place, c.pointer, ${lineTreeIn("c")} AS lines, c.notes
  FROM json_each(?) j CROSS JOIN records c ON c.id IN (SELECT j.value UNION ALL ${FIRST_COPIES})
  CROSS JOIN files f ON f.id = c.file`;

/** Replaces every cite in a result by its sources, with one query for them all. */
export function expand<T>(db: Database, result: Cited<T>): T {
  const cites: Cite[] = [];
  mapCites(result, (cite) => (cites.push(cite), []));
  const rows = unique(cites.map((cite) => splitCite(cite).row));

  const places = new Map<number, Place[]>();
  for (const [row, copies] of groupBy(
    db.all<PlaceRow>(PLACES, JSON.stringify(rows)),
    (c) => c.cited,
  )) {
    copies.sort(
      (a, b) =>
        Number(b.id === row) - Number(a.id === row) ||
        compareText(a.path, b.path) ||
        a.place - b.place,
    );
    places.set(row, copies.map(placeOf));
  }
  return mapCites(result, (cite) => {
    const { row, pointer } = splitCite(cite);
    return (places.get(row) ?? []).map((place) => place(pointer));
  }) as T;
}

export function placeOf(row: Omit<PlaceRow, "cited" | "id">): Place {
  const record = publicId(row);
  const lines = JSON.parse(row.lines ?? "0") as LineTree;
  const { noExport = [] } = JSON.parse(row.notes ?? "{}") as Notes;
  return (pointer) => {
    const line = row.line + lineOfTree(subtreeAt(lines, pointer));
    const source: SourceRef = {
      record,
      file: row.path,
      line,
      pointer: (row.pointer ?? "") + pointer,
    };
    if (row.project !== DEFAULT_PROJECT) source.project = row.project;
    if (isBarred(pointer, noExport)) source.no_export = true;
    else if (noExport.length > 0) source.no_export_elsewhere = true;
    return source;
  };
}

function mapCites(value: unknown, sourcesOf: (cite: Cite) => SourceRef[]): unknown {
  if (Array.isArray(value)) return value.map((item) => mapCites(item, sourcesOf));
  if (!isObject(value)) return value;
  const mapped = { ...value };
  for (const key in value) {
    const child = value[key];
    if (key === "sources" && Array.isArray(child)) {
      mapped.sources = child.flatMap((each) =>
        typeof each === "string" ? sourcesOf(each as Cite) : each,
      );
    } else if (key === "source" && typeof child === "string") {
      mapped.source = sourcesOf(child as Cite)[0];
    } else if (typeof child === "object" && key !== "body") {
      // A record's own body may well have a field named `sources`.
      mapped[key] = mapCites(child, sourcesOf);
    }
  }
  return mapped;
}
