import type { Field } from "@/lib/model/field";
import { FieldValue } from "../values/field";
import { formatDuration, formatExactDuration, formatMoney } from "../values/format";

interface Props<Slice> {
  slice: Slice;
  full?: boolean;
}

export function Cost({ slice, full }: Props<{ cost: Field<number>; currency: Field<string> }>) {
  const currency = "value" in slice.currency ? slice.currency.value : undefined;
  return <FieldValue field={slice.cost} full={full} show={(cost) => formatMoney(cost, currency)} />;
}

export function Duration({ slice, full }: Props<{ duration_seconds: Field<number> }>) {
  const show = (seconds: number) =>
    full ? formatExactDuration(seconds) : formatDuration(seconds * 1000);
  return <FieldValue field={slice.duration_seconds} full={full} show={show} />;
}
