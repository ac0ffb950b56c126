import { readTags } from "@/lib/store/tags";
import type { Derivation } from "./derivation";

const DIMENSIONS = ["linked", "vehicle", "pattern"];

const OF_ITS_SLICES = `
  SELECT d.tags ->> '$.vehicle[0]' AS vehicle, d.tags ->> '$.pattern[0]' AS pattern
  FROM slice_runs l CROSS JOIN slice_details d ON d.slice = l.slice WHERE l.run = ?`;

/** A run has no vehicle or pattern of its own, and is tagged with those of its slices. */
export function tagRunLinks({ db, runTags, staleRunLinks }: Derivation): void {
  if (staleRunLinks.size === 0) return;
  for (const dimension of DIMENSIONS) {
    for (const [name, members] of readTags(db, "run", dimension)) {
      members.forEachIn(staleRunLinks, (run) => runTags.put(run, { [dimension]: [name] }, false));
    }
  }
  staleRunLinks.forEach((run) => {
    const slices = db.all<{ vehicle: string; pattern: string }>(OF_ITS_SLICES, run);
    for (const { vehicle, pattern } of slices) {
      runTags.put(run, { linked: ["true"], vehicle: [vehicle], pattern: [pattern] }, true);
    }
  });
}
