import { unique } from "@/lib/model/collections";
import { type CitedField, sourcesOf, unknown, valueOf } from "@/lib/model/field";
import { withoutFloatError } from "@/lib/model/rounding";
import type { Cite } from "@/lib/model/source";
import { someSources } from "./claims";

const MOST_PARTS_NAMED = 10;

/** What one execution or run consumed. */
export interface Part {
  name: string;
  /** Of the name, for a part whose figure may cite nothing. */
  source?: Cite;
  figure: CitedField<number>;
  /** Parts are added only when they agree on this: a currency, a way of counting. */
  unit?: string;
}

function describe({ name, figure, unit }: Part): string {
  const value = valueOf(figure);
  return value === undefined
    ? `${name} ${figure.state}`
    : `${name} ${value} ${unit ?? ""}`.trimEnd();
}

export function notAdded(parts: Part[], because: string): CitedField<never> {
  const named = parts.slice(0, MOST_PARTS_NAMED).map(describe);
  if (parts.length > named.length) named.push(`and ${parts.length - named.length} more`);
  const cites = someSources(
    parts.flatMap(({ figure, source = [] }) => [sourcesOf(figure), source].flat()),
  );
  return unknown(`Not added, because ${because}: ${named.join(", ")}.`, cites);
}

export function sum(parts: Part[]): CitedField<number> {
  const [only] = parts;
  if (only && parts.length === 1) return only.figure;
  if (parts.some(({ figure }) => valueOf(figure) === undefined)) {
    return notAdded(parts, "not every part has one figure");
  }
  if (unique(parts.map(({ unit }) => unit)).length > 1) {
    return notAdded(parts, "the parts are not counted alike");
  }
  const total = parts.reduce((sofar, { figure }) => sofar + (valueOf(figure) ?? 0), 0);
  if (!Number.isFinite(total)) return notAdded(parts, "the sum is too large");
  return {
    state: parts.some(({ figure }) => figure.state === "estimated") ? "estimated" : "reported",
    value: withoutFloatError(total),
    sources: someSources(parts.flatMap(({ figure }) => sourcesOf(figure))),
  };
}
