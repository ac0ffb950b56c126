import type { MergedCall } from "@/lib/model/run";
import type { Derivation } from "./derivation";

const STORED = "(run, time, shape, detail)";
const GIVEN = "(excluded.run, excluded.time, excluded.shape, excluded.detail)";
const PUT = `INSERT INTO calls VALUES (?, ?, ?, ?, ?, ?)
  ON CONFLICT DO UPDATE SET ${STORED} = ${GIVEN} WHERE ${STORED} IS NOT ${GIVEN}`;

/** Replaces the calls of some runs. Only those that differ are written, and placed again. */
export class CallWriter {
  /** `record part` for each earlier call that has not been put again. */
  private readonly unmet: Set<string>;
  /** Record, part, record, part and so on. */
  private readonly changed: number[] = [];

  constructor(
    private readonly derivation: Derivation,
    earlierRuns: number[],
  ) {
    const sql = "SELECT record || ' ' || part FROM calls WHERE run = ?";
    this.unmet = new Set(earlierRuns.flatMap((run) => derivation.db.column<string>(sql, run)));
  }

  put(run: number, { row, part, time, facts, detail }: MergedCall): void {
    const { db, records } = this.derivation;
    const shape = records.shapes.internAction(facts);
    const written = db.run(PUT, row, part, run, time ?? null, shape, JSON.stringify(detail));
    if (written > 0) this.changed.push(row, part);
    this.unmet.delete(`${row} ${part}`);
  }

  finish(): void {
    const { db } = this.derivation;
    for (const key of this.unmet) {
      const lost = key.split(" ").map(Number);
      db.run("DELETE FROM calls WHERE record = ? AND part = ?", lost);
      this.changed.push(...lost);
    }
    db.insertMany("INSERT OR IGNORE INTO temp.unsettled VALUES (?, ?)", this.changed);
  }
}
