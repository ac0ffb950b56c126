import { type Field, valueOf } from "./field";

type Figures = Record<"cost" | "priced_records" | "usage_records", Field<number, unknown>>;

/** The cost of some responses is not the run's. A span, though, can price all those under it. */
export function partialPricing(run: Figures & { priced_by_spans: boolean }) {
  const [cost, priced, responses] = [run.cost, run.priced_records, run.usage_records].map(valueOf);
  if (cost === undefined || priced === undefined || responses === undefined) return;
  return run.priced_by_spans || priced >= responses ? undefined : { cost, priced, responses };
}
