import { DAY_MS } from "@/lib/model/time";
import { Bitset, idsOf } from "@/lib/store/bitset";
import type { Database } from "@/lib/store/database";
import { beforeDay, DAY_DIGITS } from "@/lib/store/day-digits";
import type { Scope } from "../core/filters";
import { overlapsSpan, type Span, spanOf } from "../core/period";
import { rollUps } from "../core/roll-ups";
import { CANDIDATES, Tagged } from "../core/tagged";

const IN_SPAN = `
  SELECT id FROM files WHERE id IN ${CANDIDATES} AND ${overlapsSpan("first_time", "last_time")}`;

/** A file lasts from its earliest record to its latest, whether or not it has any in between. */
export function filesInPeriod(db: Database, scope: Scope): Bitset {
  if (scope.undated) return new Tagged(db, "file").having("dated", ["false"]);
  const span = spanOf(scope);
  return rollUps(db).counts.remember({ files: span }, () => overlapping(db, span));
}

function overlapping(db: Database, span: Span): Bitset {
  const files = new Tagged(db, "file");
  const dated = files.having("dated", ["true"]);
  const digitsIn = (dimension: string) =>
    DAY_DIGITS.map((digit) => files.having(dimension, [digit]));
  const [first, last] = [digitsIn("first_day"), digitsIn("last_day")];
  const touching = (firstDay: number, endDay: number) =>
    beforeDay(endDay, dated, first).without(beforeDay(firstDay, dated, last));

  const [from, to] = [span.from / DAY_MS, span.to / DAY_MS];
  const surely = touching(Math.ceil(from), Math.floor(to));
  const perhaps = touching(Math.floor(from), Math.ceil(to)).without(surely);
  const candidates = JSON.stringify(perhaps.ids());
  return Bitset.union([surely, idsOf(db, IN_SPAN, { ...span, candidates })]);
}
