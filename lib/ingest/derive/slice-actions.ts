import { isOneOf } from "@/lib/model/collections";
import type { Cite } from "@/lib/model/source";
import { ACTION_KINDS } from "@/lib/model/vocabulary";
import type { Gathered } from "../link/gather";
import type { StoredLinkedRun } from "../link/linked-runs";
import { ACTIONS_IN_FILE } from "../link/targets";
import type { Derivation } from "./derivation";
import { Placing } from "./placing";

const LISTED = "json_each(@rows) j CROSS JOIN records r ON r.id = j.value";
const PAIRED = "json_each(@pairs) j CROSS JOIN records r ON r.id = j.value ->> 0";

/** Collects a slice's actions. `links` are the statements that put them there. */
export function collectActions(derivation: Derivation, slice: Gathered, runs: StoredLinkedRun[]) {
  const placing = new Placing(derivation);
  const links: Cite[] = [];
  const pairs: [row: number, via: number][] = [];
  const files = new Set<number>();

  for (const record of slice.records) {
    const via = slice.via.get(record.row);
    if (via && isOneOf(record.kind, ACTION_KINDS)) pairs.push([record.row, links.push(via) - 1]);
  }
  for (const link of slice.links) {
    if (link.actionCount === 0) continue;
    const via = links.push(link.cell.cite) - 1;
    if (link.isList) {
      const rows = JSON.stringify(link.actionRows);
      placing.addRecords(LISTED, { via: "@via", item: "j.key" }, { rows, via });
    } else {
      for (const row of link.actionRows) if (row !== null) pairs.push([row, via]);
    }
    for (const file of link.actionFiles.filter((each) => !files.has(each))) {
      files.add(file);
      const inFile = `(${ACTIONS_IN_FILE}) a CROSS JOIN records r ON r.id = a.id`;
      placing.addRecords(inFile, { via: "@via", item: "NULL" }, { via }, file);
    }
  }
  placing.addRecords(
    PAIRED,
    { via: "j.value ->> 1", item: "NULL" },
    { pairs: JSON.stringify(pairs) },
  );

  for (const run of runs) collectCalls(derivation, placing, run, links.push(run.source) - 1);
  return { placing, links };
}

function collectCalls(derivation: Derivation, placing: Placing, run: StoredLinkedRun, via: number) {
  const { db, records } = derivation;
  const ofRun = "calls c WHERE c.run = @run";
  const agent = run.namedAgent;
  if (agent === undefined) {
    return placing.addCalls(ofRun, { via: "@via", shape: "c.shape" }, { run: run.id, via });
  }
  const shapes = db.column<number>("SELECT DISTINCT shape FROM calls WHERE run = ?", run.id);
  const renamed = shapes.map((shape) => [
    shape,
    records.shapes.internAction({ ...records.shapes.action(shape), agent }),
  ]);
  placing.addCalls(
    ofRun,
    { via: "@via", shape: "@renamed ->> ('$.\"' || c.shape || '\"')" },
    { run: run.id, via, renamed: JSON.stringify(Object.fromEntries(renamed)) },
  );
}
