import { RECORD_KINDS } from "@/lib/formats/registry";
import type { Slice, SliceEvidence } from "@/lib/model/slice";
import { projectSlice } from "@/lib/projection/slice";
import { gather } from "../link/gather";
import { linkedRuns } from "../link/linked-runs";
import { Linker } from "../link/linker";
import { Checks, type ShapeResults } from "./checks";
import type { Derivation } from "./derivation";
import type { Task } from "./lockstep";
import { collectActions } from "./slice-actions";
import { dropSlice, storeSlice } from "./store-slice";

/** Derives all there is of one slice from the stored records, in place of what was there. */
export function* deriveSlice(derivation: Derivation, name: string, known: ShapeResults): Task {
  const { db, project, records } = derivation;
  const linker = new Linker(derivation.linkStore, "slice");
  const gathered = gather(records, linker, project, name);
  const runs = linkedRuns(db, linker, { project, name, links: gathered.links });
  if (gathered.records.length === 0 && runs.length === 0) return dropSlice(derivation, name);
  yield;

  const { placing, links } = collectActions(derivation, gathered, runs);
  const actions = placing.groups();
  yield;

  const slice = sliceOf({ id: name, records: gathered.records, actions, runs }, linker);
  yield;

  const checks = new Checks();
  for (const record of slice.records) checks.onRecord(record, slice);
  for (const group of actions) checks.onActions(group, known);
  yield;

  checks.onSlice(slice);
  yield;

  yield* storeSlice(derivation, slice, { linker, gathered, runs, placing, links, actions, checks });
}

function sliceOf(parts: Pick<Slice, "id" | "records" | "actions" | "runs">, linker: Linker): Slice {
  const statements = parts.records.flatMap((record) => {
    const stated = RECORD_KINDS.get(record.kind)?.statements?.(record.root) ?? [];
    return stated.map((statement) => Object.assign(statement, { record }));
  });
  const { find, findAnchored, referencesOf } = linker;
  const evidence: SliceEvidence = { ...parts, statements, find, findAnchored, referencesOf };
  // The same object, so that the rules find what the projection has worked out.
  return Object.assign(evidence, { projection: projectSlice(evidence) });
}
