import { z } from "zod";
import { reported, unavailable, unknown } from "@/lib/model/field";
import { textField } from "@/lib/model/field-schemas";
import type { Moment } from "@/lib/model/slice-detail";
import { cite, sourceRef } from "@/lib/model/source";
import { isoTime } from "@/lib/model/time";
import type { Database } from "@/lib/store/database";
import { UNDATED } from "@/lib/store/rows";
import { MOST_ITEMS, scopeFilter } from "../core/filters";
import { leftOut } from "../core/period";
import { rollUps } from "../core/roll-ups";
import { defineView } from "../core/view";
import { actionItem, actionItemMaker, activityId, type ActivityRow, activityRows } from "./item";
import { actionFilter } from "./selection";
import { timelineRows } from "./timeline-rows";

const momentItem = z.object({
  id: z.string(),
  kind: z.literal("moment"),
  project: z.string(),
  slice: z.string().nullable(),
  type: z.enum(["event", "iteration", "handoff"]),
  label: z.string(),
  summary: z.string().nullable(),
  agent: textField,
  time: textField,
  source: sourceRef,
});

export const timeline = defineView({
  path: "timeline",
  summary: "A window on the actions, events, iterations and handoffs of a slice or run, by time.",
  filter: scopeFilter.extend({
    ...actionFilter.shape,
    offset: z.coerce.number().int().min(0).default(0),
    limit: z.coerce.number().int().min(1).max(MOST_ITEMS).default(100),
    around: z.string().optional().describe("An entry's id. Gives the window that holds it."),
  }),
  result: z.object({
    items: z.array(z.union([actionItem, momentItem])),
    offset: z.int().describe("The index of the first item. With `around`, a multiple of `limit`."),
    total: z.int(),
    undated: z.int().optional().describe("With a period: what it left out for lack of a time."),
  }),
  query(db, { offset: asked, limit, around, ...filter }) {
    const rows = timelineRows(db, filter);
    const index = around === undefined ? undefined : rows.indexOf(around);
    const offset = index === undefined ? asked : index - (index % limit);
    const keys = rows.window(offset, limit);
    const toAction = actionItemMaker(db);
    return {
      items: activityRows(db, keys).map((row) => (row.moment ? toMoment(db, row) : toAction(row))),
      offset,
      total: rows.total,
      undated: leftOut(filter, (undated) => timelineRows(db, undated).total),
    };
  },
  sequel({ items, offset, total }) {
    const end = offset + items.length;
    return end < total ? { offset: String(end) } : undefined;
  },
});

function toMoment(db: Database, row: ActivityRow) {
  const moment = JSON.parse(row.moment ?? "{}") as Moment;
  const { type, label, summary, pointer } = moment;
  const source = cite(row.record, pointer);
  const agent = rollUps(db).facets.get(row.facet)?.agent;
  return {
    id: activityId(row),
    kind: "moment" as const,
    project: row.project,
    slice: row.slice_name,
    type,
    label,
    summary: summary ?? null,
    agent:
      agent === undefined ? unavailable(`This ${type} names no agent.`) : reported(agent, [source]),
    time: row.time === UNDATED ? whyUndated(row, moment) : reported(isoTime(row.time), [source]),
    source,
  };
}

function whyUndated({ record }: ActivityRow, { type, unreadTime }: Moment) {
  if (unreadTime === undefined) return unavailable(`This ${type} has no time.`);
  const reason = `The time of this ${type} cannot be read as an instant with a zone.`;
  return unknown(reason, [cite(record, unreadTime)]);
}
