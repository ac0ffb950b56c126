import type { Database } from "@/lib/store/database";
import type { RowSpan } from "@/lib/store/row-spans";

/** Actions can number millions, so memory holds those of this many rows at a time. */
export const ROWS_PER_STEP = 10_000;

/** An SQL condition on `temp.unsettled u`, which takes a step as its parameters. */
export const IS_IN_STEP = "u.record BETWEEN @first AND @last";

export function* stepsThrough(spans: RowSpan[]): Generator<RowSpan> {
  for (const span of spans) {
    for (let first = span.first; first <= span.last; first += ROWS_PER_STEP) {
      yield { first, last: Math.min(first + ROWS_PER_STEP - 1, span.last) };
    }
  }
}

/** The steps that hold the actions in `temp.unsettled`, however far apart those are. */
export function* unsettledSteps(db: Database): Generator<RowSpan> {
  const sql = "SELECT record FROM temp.unsettled WHERE record > ? ORDER BY record LIMIT 1";
  for (let last = 0; ;) {
    const first = db.value<number>(sql, last);
    if (first === undefined) return;
    last = first + ROWS_PER_STEP - 1;
    yield { first, last };
  }
}
