import { z } from "zod";
import type { Reader } from "../core/reader";
import type { ItemOf, View } from "../core/view";
import { columnsOf, csvHeader, csvLines } from "./csv";

/** Other requests wait while a part is read, and larger parts are no quicker for each item. */
export const ITEMS_PER_PART = 250;

type Page = Record<string, unknown> & { items?: object[]; next?: string | null };

/** Every page of a list from the cursor on, or the one answer of a view that has no pages. */
export function* allPages<V extends View>(
  reader: Reader,
  view: V,
  given: URLSearchParams,
): Generator<z.infer<V["result"]>> {
  const parameters = new URLSearchParams(given);
  parameters.set("limit", String(ITEMS_PER_PART));
  for (;;) {
    const page: Page = reader.ask(view, parameters);
    yield page as z.infer<V["result"]>;
    const sequel = page.next ? { cursor: page.next } : view.sequel?.(page);
    if (!sequel) return;
    for (const [name, value] of Object.entries(sequel)) parameters.set(name, value);
    parameters.delete("choices");
  }
}

export function* allItems<V extends View>(reader: Reader, view: V, filter: Record<string, string>) {
  for (const page of allPages(reader, view, new URLSearchParams(filter))) {
    yield* page.items as ItemOf<V>[];
  }
}

export function* csvBody(view: View, pages: Iterable<Page>): Generator<string> {
  const { items } = view.result.shape;
  const columns = columnsOf(
    items instanceof z.ZodArray ? (items.element as z.ZodType) : view.result,
  );
  yield csvHeader(columns);
  for (const page of pages) yield csvLines(columns, view.csvRows?.(page) ?? page.items ?? [page]);
}

/** The pages of a list as one: the first, with the items of all. */
export function* jsonBody(pages: Iterable<Page>): Generator<string> {
  let first: Page | undefined;
  for (const page of pages) {
    const items = JSON.stringify(page.items).slice(1, -1);
    yield first ? items && `,${items}` : `{"items":[${items}`;
    first ??= page;
  }
  const rest = { ...first, items: undefined };
  if (rest.next) rest.next = null;
  yield `],${JSON.stringify(rest).slice(1)}`;
}
