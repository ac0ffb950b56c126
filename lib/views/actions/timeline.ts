import { z } from "zod";
import { reported, textField, unavailable } from "@/lib/model/field";
import type { Moment } from "@/lib/model/slice-detail";
import { cite, sourceRef } from "@/lib/model/source";
import { isoTime } from "@/lib/model/time";
import type { Database } from "@/lib/store/database";
import { UNDATED } from "@/lib/store/rows";
import { MOST_ITEMS, scopeFilter } from "../core/filters";
import { rollUps } from "../core/roll-ups";
import { defineView } from "../core/view";
import { rowsWithId } from "../records/find";
import { actionItem, actionItemMaker, ACTIVITY_KEY, ACTIVITY_ORDER, activityId } from "./item";
import { type ActivityKey, type ActivityRow, activityRows } from "./item";
import { actionFilter } from "./selection";
import { timelineRows } from "./timeline-rows";

const momentItem = z.object({
  id: z.string(),
  kind: z.literal("moment"),
  type: z.enum(["event", "iteration", "handoff"]),
  label: z.string(),
  summary: z.string().nullable(),
  agent: z.string().nullable(),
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
  }),
  query(db, filter) {
    const rows = timelineRows(db, filter);
    const index = filter.around === undefined ? undefined : indexOf(db, rows, filter.around);
    const offset = index === undefined ? filter.offset : index - (index % filter.limit);
    const keys = db.all<ActivityKey>(
      `SELECT ${ACTIVITY_KEY} ${rows.from} ORDER BY ${ACTIVITY_ORDER} LIMIT @limit OFFSET @offset`,
      { ...rows.parameters, limit: filter.limit, offset },
    );
    const toAction = actionItemMaker(db);
    return {
      items: activityRows(db, keys).map((row) => (row.moment ? toMoment(db, row) : toAction(row))),
      offset,
      total: db.value<number>(`SELECT count(*) ${rows.from}`, rows.parameters) ?? 0,
    };
  },
  sequel({ items, offset, total }) {
    const end = offset + items.length;
    return end < total ? { offset: String(end) } : undefined;
  },
});

function indexOf(db: Database, rows: ReturnType<typeof timelineRows>, id: string) {
  const [recordId = "", part = "0"] = id.split(".");
  for (const { id: record } of rowsWithId(db, recordId)) {
    const entry = db.get<object>(
      "SELECT record, part, time, sequence FROM activity WHERE record = ? AND part = ?",
      [record, Number(part)],
    );
    if (!entry) continue;
    const earlier = "(a.time, a.sequence, a.record, a.part) < (@time, @sequence, @record, @part)";
    const sql = `SELECT count(*) ${rows.from} AND ${earlier}`;
    return db.value<number>(sql, { ...rows.parameters, ...entry });
  }
  return undefined;
}

function toMoment(db: Database, row: ActivityRow) {
  const { type, label, summary, pointer } = JSON.parse(row.moment ?? "{}") as Moment;
  const source = cite(row.record, pointer);
  return {
    id: activityId(row),
    kind: "moment" as const,
    type,
    label,
    summary: summary ?? null,
    agent: rollUps(db).facets.get(row.facet)?.agent ?? null,
    time:
      row.time === UNDATED
        ? unavailable(`This ${type} has no time.`)
        : reported(isoTime(row.time), [source]),
    source,
  };
}
