import { vi } from "vitest";
import { Database } from "@/lib/store/database";

/** From now on, each statement that is run, with the steps of its plan. */
export function watchStatements() {
  const statements = [];
  const { all } = Database.prototype;
  for (const method of ["all", "get", "column", "value", "iterate", "run", "insert"]) {
    const original = Database.prototype[method];
    vi.spyOn(Database.prototype, method).mockImplementation(function (sql, ...parameters) {
      const plan = all.call(this, `EXPLAIN QUERY PLAN ${sql}`, ...parameters);
      statements.push({ sql, steps: plan.map(({ detail }) => detail) });
      return original.call(this, sql, ...parameters);
    });
  }
  return statements;
}
