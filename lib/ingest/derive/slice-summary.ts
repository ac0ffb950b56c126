import { byKind } from "@/lib/model/action-counts";
import { RECORD_KINDS } from "@/lib/formats/registry";
import type { ActionGroup } from "@/lib/model/action";
import type { Cell } from "@/lib/model/cell";
import { isDefined } from "@/lib/model/collections";
import { type CitedField, reported, unavailable, unknown, valueOf } from "@/lib/model/field";
import type { StoredRecord } from "@/lib/model/record";
import type { Slice } from "@/lib/model/slice";
import type { SliceDetail, SliceSummary } from "@/lib/model/slice-detail";
import { type Cite, cite } from "@/lib/model/source";
import { dayOf, isoDay, isoTime, timeOf } from "@/lib/model/time";
import type { Link } from "../link/linker";
import type { Finding } from "./checks";

const MOST_REFERENCES = 1000;

export interface Dated {
  time: number;
  source: Cite;
  /** The source gives a date, and no time of day. */
  isDate?: boolean;
}

function timeCellsOf({ kind, root }: StoredRecord): Cell[] {
  return RECORD_KINDS.get(kind)?.time?.map((path) => root.at(path)) ?? [];
}

/** The times of a slice's records, moments and runs, and of its first and last action, earliest first. */
export function timesOf(slice: Slice, latestAction: ActionGroup | undefined): Dated[] {
  const times: Dated[] = [];
  const add = (time: number | undefined, source: Cite) => {
    if (time !== undefined) times.push({ time, source });
  };
  for (const record of slice.records) {
    const { root, time } = record;
    if (time === undefined) continue;
    const cell = timeCellsOf(record).find(({ dayOrTime }) => dayOrTime === time);
    times.push({ time, source: (cell ?? root).cite, isDate: cell && cell.time === undefined });
  }
  for (const statement of slice.statements) {
    if (statement.about === "moment") add(statement.time, statement.cell.cite);
  }
  const earliest = slice.actions[0];
  if (earliest) add(earliest.firstTime, earliest.cite("time"));
  if (latestAction) add(latestAction.firstTime, latestAction.cite("time"));
  for (const { run } of slice.runs) {
    for (const field of [run.started, run.ended]) {
      if ("value" in field) add(timeOf(valueOf(field)), field.sources[0] ?? run.source);
    }
  }
  return times.sort((a, b) => a.time - b.time);
}

export function summarise(slice: Slice, times: Dated[], links: Link[], failures: Finding[]) {
  const { title, vehicle, pattern, outcome, human_review, next_step, ...others } = slice.projection;
  const { tokens, cost, currency, duration_seconds, evidence, ...rest } = others;
  const count = (result: string) => failures.filter((found) => found.result === result).length;

  const summary: SliceSummary = {
    ...{ title, vehicle, pattern, outcome, human_review, next_step },
    ...{ tokens, cost, currency, duration_seconds, evidence },
    first_time: timeField(slice, times[0]),
    last_time: timeField(slice, times.at(-1)),
    actions: byKind(slice.actions),
    findings: { broken: count("broken"), cannot_tell: count("cannot_tell") },
  };
  const references = links.slice(0, MOST_REFERENCES).map(describeReference);
  const detail: SliceDetail = { ...rest, references, references_total: links.length };
  return { summary, detail };
}

/** Where a record gives its time, whether or not that can be read. */
export function writtenTime(record: StoredRecord): Cell | undefined {
  return timeCellsOf(record).find((cell) => cell.filled);
}

function whyUndated({ records }: Slice): CitedField<never> {
  const written = records.map(writtenTime).find(isDefined);
  if (!written) return unavailable("No record of this slice has a time.");
  return unknown(`${written.name} cannot be read as a time.`, [written.cite]);
}

function timeField(slice: Slice, dated: Dated | undefined): CitedField<string> {
  if (!dated) return whyUndated(slice);
  const { time, source, isDate } = dated;
  return reported(isDate ? isoDay(dayOf(time)) : isoTime(time), [source]);
}

function describeReference(link: Link): SliceDetail["references"][number] {
  const row = link.targets[0]?.row ?? link.actionRows.find((action) => action !== null);
  return {
    ref: link.isList ? `${link.count} action ids` : link.cell.shown,
    status: link.status,
    field: link.field.replaceAll("[]", ""),
    count: link.count,
    sources: [link.cell.cite],
    target: { sources: row ? [cite(row)] : [] },
  };
}
