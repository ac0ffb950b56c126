import type { Cite, SourceRef } from "./source";

export type Field<T, Source = SourceRef> =
  | { state: "reported" | "estimated"; value: T; sources: Source[] }
  | { state: "conflicted"; candidates: { value: T; estimated?: true; sources: Source[] }[] }
  | { state: "unknown" | "unavailable"; reason: string; sources: Source[] };

export type CitedField<T> = Field<T, Cite>;

export function reported<T>(value: T, cites: Cite[]): CitedField<T> {
  return { state: "reported", value, sources: cites };
}

export function estimated<T>(value: T, cites: Cite[]): CitedField<T> {
  return { state: "estimated", value, sources: cites };
}

/** A source exists and cannot establish the value. */
export function unknown(reason: string, cites: Cite[]): CitedField<never> {
  return { state: "unknown", reason, sources: cites };
}

/** Nothing supplies the value. */
export function unavailable(reason: string, cites: Cite[] = []): CitedField<never> {
  return { state: "unavailable", reason, sources: cites };
}

export function valueOf<T>(of: Field<T, unknown>): T | undefined {
  return "value" in of ? of.value : undefined;
}

export function sourcesOf<Source>(of: Field<unknown, Source>): Source[] {
  if (of.state !== "conflicted") return of.sources;
  return of.candidates.flatMap((candidate) => candidate.sources);
}
