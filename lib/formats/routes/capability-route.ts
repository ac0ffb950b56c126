import { z } from "zod";
import type { Cell } from "@/lib/model/cell";
import { isOneOf, unique } from "@/lib/model/collections";
import { childOf, isObject } from "@/lib/model/json";
import {
  OVERRIDES,
  PASS_OVER_REASONS,
  ROUTE_MODES,
  ROUTE_STOP_REASONS,
  type RouteFacts,
  TIE_BREAKS,
  TIERS,
} from "@/lib/model/routing";
import type { Statement } from "@/lib/model/statement";
import { loose, name, time } from "../core/fields";
import type { RawObject, RecordKind } from "../core/kind";

const candidate = loose({
  chosen: z.boolean(),
  plugin: z.boolean(),
  passed_over: z.enum(PASS_OVER_REASONS),
  sufficient_alone: z.boolean(),
  feeds: z.array(name),
  routes_to: z.array(name),
  grant_by: z.enum(["user", "agent"]),
  narrower: z.boolean(),
  connected: z.boolean(),
  cheaper: z.boolean(),
  preferred: z.boolean(),
}).extend({ id: name, tier: z.enum(TIERS) });

const schema = loose({
  task_ref: name,
  parent_route_id: name,
  timestamp: time,
  override: z.enum(OVERRIDES),
  user_constraint: loose({ no_plugins: z.boolean(), only: z.array(name) }),
  stop_reason: z.enum(ROUTE_STOP_REASONS),
  reported: z.array(name),
}).extend({ route_id: name, mode: z.enum(ROUTE_MODES), candidates: z.array(candidate) });

export const capabilityRoute = {
  kind: "capability_route",
  schema,
  wrapper: "capability_route",
  distinguishing: ["route_id"],
  accepts: (value) => "candidates" in value,
  id: "route_id",
  slice: ["task_ref"],
  time: ["timestamp"],
  anchor: "parent_route_id",
  recordReferences: ["parent_route_id"],
  statements,
  facts,
} satisfies RecordKind;

function statements(route: Cell): Statement[] {
  const chosen = route.all("candidates[]").filter((each) => each.at("chosen").flag);
  return [
    ...chosen.map((each) => capability(each.at("id"), "declared")),
    ...route.all("reported[]").map((id) => capability(id, "observed")),
  ];
}

function capability(cell: Cell, basis: "declared" | "observed"): Statement {
  return { about: "capability", cell, basis };
}

/** Notes where the scores stand. The scores themselves are not kept. */
function facts(route: RawObject, kept: Cell): RouteFacts {
  const keptCandidates = kept.at("candidates").items;
  const scores = [route.candidates].flat().flatMap((each, index) => {
    const fields = Object.entries(isObject(each) ? each : {})
      .filter(([field, value]) => isScore(field, value))
      .map(([field]) => field)
      .sort()
      .map((field) => (childOf(keptCandidates[index]?.value, field) === undefined ? null : field));
    return unique(fields).map((field) => ({ candidate: index, field }));
  });
  return { scores };
}

function isScore(field: string, value: unknown): boolean {
  // In a flag, 0 and 1 are read as false and true.
  if (isOneOf(field, TIE_BREAKS)) return typeof value === "number" && value !== 0 && value !== 1;
  const isPlaceInOrder = field === "rank" && Number.isInteger(value);
  return !Object.hasOwn(candidate.shape, field) && !isPlaceInOrder && holdsNumber(field, value);
}

function holdsNumber(field: string, value: unknown): boolean {
  if (typeof value === "string") return /score/i.test(field) && /^\s*-?\.?\d/.test(value);
  if (typeof value !== "object" || value === null) return typeof value === "number";
  return Object.entries(value).some(([key, member]) => holdsNumber(key, member));
}
