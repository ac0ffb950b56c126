import { z } from "zod";
import type { Database } from "@/lib/store/database";
import { badParameter } from "./filters";

const choice = z.object({ name: z.string(), count: z.int() });
export type Choices = Record<string, z.infer<typeof choice>[]>;

export interface AskingChoices {
  choices?: boolean | "few";
}

export function listOf<Item extends z.ZodObject>(item: Item) {
  return z.object({
    items: z.array(item),
    total: z.int(),
    next: z.string().nullable(),
    previous: z.string().nullable(),
    undated: z.int().optional().describe("With a period: how many undated items it left out."),
    choices: z.record(z.string(), z.array(choice)).optional(),
  });
}

export interface Paging {
  limit: number;
  cursor?: string;
  /** How many rows to pass over from the cursor on. */
  skip?: number;
}

export interface Page<Row> {
  rows: Row[];
  next: string | null;
  previous: string | null;
}

export interface PageQuery {
  columns: string;
  /** All from `FROM` to the end of a `WHERE` clause. */
  from: string;
  /** The columns that order the rows. Together they are unique and never null. */
  keys: string[];
  parameters: Record<string, unknown>;
  descending?: boolean;
  /** The least and the greatest that the first key can be. A walk starts and ends there. */
  range?: { least: number | string; greatest: number | string };
  /** How many of the keys are those of outer tables in a join, which the cursor can then skip. */
  outerKeys?: number;
}

const cursorSchema = z.tuple([z.enum(["after", "before"])]).rest(z.union([z.string(), z.number()]));
type Cursor = z.infer<typeof cursorSchema>;

/** Where the reading of a page starts, and which way it goes. */
export interface Heading {
  /** The keys of the row that it starts from. Empty at either end of the list. */
  position: (string | number)[];
  isBack: boolean;
  descends: boolean;
}

export function headingOf(order: Pick<PageQuery, "keys" | "descending">, paging: Paging): Heading {
  const [direction, ...position] = decode(paging.cursor, order.keys.length);
  const isBack = direction === "before";
  return { position, isBack, descends: isBack !== (order.descending ?? false) };
}

/** One page by keyset, so that the last page costs as little as the first. */
export function pageOf<Row>(db: Database, query: PageQuery, paging: Paging): Page<Row> {
  const { keys } = query;
  const { position, isBack, descends } = headingOf(query, paging);

  const bounds = boundsOf(query, position.length === 0 ? undefined : descends ? "<" : ">");
  const order = keys.map((key) => (descends ? `${key} DESC` : key));
  const found = db.all<Row & Record<string, string | number>>(
    `SELECT ${query.columns}, ${keys.map((key, index) => `${key} AS key${index}`)}
     ${[query.from, ...bounds].join(" AND ")}
     ORDER BY ${order} LIMIT ${paging.limit + 1} OFFSET @skip`,
    {
      ...query.parameters,
      ...query.range,
      skip: paging.skip ?? 0,
      ...Object.fromEntries(position.map((key, at) => [`key${at}`, key])),
    },
  );

  const hasMore = found.length > paging.limit;
  const rows = found.slice(0, paging.limit);
  if (isBack) rows.reverse();
  const cursorAt = (to: Cursor[0], row = rows.at(to === "after" ? -1 : 0)) =>
    row ? encode([to, ...keys.map((_, index) => row[`key${index}`] ?? "")]) : null;
  return {
    rows,
    next: (isBack ? position.length > 0 : hasMore) ? cursorAt("after") : null,
    previous: (isBack ? hasMore : position.length > 0) ? cursorAt("before") : null,
  };
}

/** The conditions for the rows in the range and `past` the cursor, if there is one. */
function boundsOf({ keys, range, outerKeys }: PageQuery, past?: "<" | ">"): string[] {
  const marks = keys.map((_, index) => `@key${index}`);
  const bounds = past ? [`(${keys}) ${past} (${marks})`] : [];
  if (past && outerKeys) {
    bounds.push(`(${keys.slice(0, outerKeys)}) ${past}= (${marks.slice(0, outerKeys)})`);
  }
  // SQLite seeks by one bound on each side. A plus makes it take the cursor's, not the range's.
  const firstKey = (side: typeof past) => (side === past ? `+${keys[0]}` : keys[0]);
  if (range) bounds.push(`${firstKey(">")} >= @least`, `${firstKey("<")} <= @greatest`);
  return bounds;
}

/** One page of a short list that is already in memory. */
export function pageOfArray<Item>(items: Item[], { limit, cursor }: Paging) {
  const [direction, at = items.length] = cursor ? decode(cursor, 1) : (["after", 0] as const);
  if (typeof at !== "number" || at < 0) throw badCursor();
  const start = direction === "after" ? at : Math.max(at - limit, 0);
  const end = direction === "after" ? at + limit : at;
  return {
    items: items.slice(start, end),
    total: items.length,
    next: end < items.length ? encode(["after", end]) : null,
    previous: start > 0 ? encode(["before", start]) : null,
  };
}

export function listFrom<Row, Item>(page: Page<Row>, total: number, toItem: (row: Row) => Item) {
  return { items: page.rows.map(toItem), total, next: page.next, previous: page.previous };
}

export function goesBack(cursor: string): boolean {
  return decode(cursor)[0] === "before";
}

function encode(cursor: Cursor): string {
  return Buffer.from(JSON.stringify(cursor)).toString("base64url");
}

function decode(text: string | undefined, keys?: number): Cursor {
  if (text === undefined) return ["after"];
  if (text === "last") return ["before"];
  try {
    const cursor = cursorSchema.parse(JSON.parse(Buffer.from(text, "base64url").toString()));
    if (keys === undefined || cursor.length === keys + 1) return cursor;
  } catch {
    // Refused below, like a cursor of another view.
  }
  throw badCursor();
}

function badCursor() {
  return badParameter("cursor", "is not one that this view gave out");
}
