import { DEFAULT_PROJECT } from "@/lib/model/project";
import { href, type Query } from "./query";

/** The page of one item, such as `itemHref("routes", id, project)`. */
export function itemHref(list: string, id: string, project?: string | null, query: Query = {}) {
  const scoped = {
    project: project === DEFAULT_PROJECT ? undefined : (project ?? undefined),
    ...query,
  };
  // A browser resolves these in a path, however they are escaped.
  if (id === "" || id === "." || id === "..") return href(`/${list}/-`, { id, ...scoped });
  return href(`/${list}/${encodeURIComponent(wellFormed(id))}`, scoped);
}

export function sliceHref(id: string, project?: string | null, query?: Query): string {
  return itemHref("slices", id, project, query);
}

export function runHref(id: string, project?: string | null, query?: Query): string {
  return itemHref("runs", id, project, query);
}

export function ruleHref(rule: string): string {
  return href("/rules", { rule });
}

/** Half a surrogate pair cannot be percent-encoded. */
function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "\uFFFD");
}
