import type { Slice } from "@/lib/model/slice";
import type { Moment } from "@/lib/model/slice-detail";
import { dayOf } from "@/lib/model/time";
import { UNDATED } from "@/lib/store/rows";
import type { Derivation } from "./derivation";
import { SEQUENCE } from "./placing";
import { writtenTime } from "./slice-summary";

/** Parts below zero are not actions. Counting up from here keeps a record's moments in order. */
const FIRST_PART = -1_000_000;

/** Puts a slice's events, iterations and handoffs on its timeline. Gives their days. */
export function placeMoments({ db, facets, project }: Derivation, id: number, slice: Slice) {
  const days: number[] = [];
  const parts = new Map<number, number>();
  for (const statement of slice.statements) {
    if (statement.about !== "moment") continue;
    const { record, cell, type, label, summary, agent, time = UNDATED } = statement;
    const part = parts.get(record.row) ?? FIRST_PART;
    parts.set(record.row, part + 1);

    const place = { project, linked: true, findings: [], repeat: false };
    const facet = facets.idOf({ ...place, kind: "moment", status: type, agent });
    const moment: Moment = { type, label, summary, pointer: cell.pointer };
    if (time === UNDATED && cell.pointer === "") moment.unreadTime = writtenTime(record)?.pointer;
    db.run(
      `INSERT INTO activity (record, part, slice, time, sequence, facet, moment)
       SELECT r.id, ?, ?, ?, ${SEQUENCE}, ?, ? FROM records r WHERE r.id = ?`,
      [part, id, time, facet, JSON.stringify(moment), record.row],
    );
    facets.count(facet, dayOf(time), 1);
    days.push(dayOf(time));
  }
  return days;
}
