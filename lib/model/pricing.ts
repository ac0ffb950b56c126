// Types only: the list of runs loads this in the browser, where a schema would bring zod along.
import type { Field } from "./field";

type Figures = Record<"cost" | "priced_records" | "usage_records", Field<number, unknown>>;

/** The cost of some responses is not the run's. A span, though, can price all those under it. */
export function partialPricing(run: Figures & { priced_by_spans: boolean }) {
  const { cost, priced_records: priced, usage_records: all } = run;
  if (run.priced_by_spans || !("value" in cost && "value" in priced && "value" in all)) return;
  if (priced.value >= all.value) return;
  return { cost: cost.value, priced: priced.value, responses: all.value };
}
