import { nearest } from "@/lib/model/nearest";
import type { StoredRecord } from "@/lib/model/record";
import type { Project } from "../decision-rule";

export interface Chain {
  /** From the furthest ancestor that was found down to the route itself. */
  steps: StoredRecord[];
  /** How the walk up ended. Only from a first step is the number of steps the depth. */
  top: "first_step" | "missing_parent" | "cycle";
}

/** A parent written as `unknown` is still a parent, so such a route is not a first step. */
export function namesParent(route: StoredRecord): boolean {
  const parent = route.root.at("parent_route_id");
  return parent.namesSomething || parent.absence !== undefined;
}

/** Of several routes with the parent's id, the nearest by folder is meant. A tie means none. */
export function parentOf(route: StoredRecord, project: Project): StoredRecord | undefined {
  const id = route.root.at("parent_route_id").text;
  const namesakes = id === undefined ? [] : project.find("capability_route", id);
  const meant = nearest(route.file, namesakes, ({ file }) => file);
  return meant.length === 1 ? meant[0] : undefined;
}

export function childrenOf(route: StoredRecord, project: Project): StoredRecord[] {
  if (route.id === undefined) return [];
  const namingItsId = project.findAnchored("capability_route", route.id);
  return namingItsId.filter((child) => parentOf(child, project)?.row === route.row);
}

export function chainOf(route: StoredRecord, project: Project): Chain {
  const walked = new Map([[route.row, route]]);
  const endingAt = (top: Chain["top"]) => ({ steps: [...walked.values()].reverse(), top });

  let step = route;
  while (namesParent(step)) {
    const parent = parentOf(step, project);
    if (!parent) return endingAt("missing_parent");
    if (walked.has(parent.row)) return endingAt("cycle");
    walked.set(parent.row, parent);
    step = parent;
  }
  return endingAt("first_step");
}

/** The route and every step delegated from it, each once even in a cycle. */
export function withDescendants(route: StoredRecord, project: Project): StoredRecord[] {
  const found = new Map([[route.row, route]]);
  for (const step of found.values()) {
    for (const child of childrenOf(step, project)) found.set(child.row, child);
  }
  return [...found.values()];
}
