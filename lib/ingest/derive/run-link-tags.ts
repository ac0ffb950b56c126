import { isDefined } from "@/lib/model/collections";
import { readTags } from "@/lib/store/tags";
import type { Derivation } from "./derivation";

const DIMENSIONS = ["linked", "vehicle", "pattern", "agent"];

const UNLINKED = { vehicle: ["unavailable"], pattern: ["unavailable"] };

const OF_ITS_SLICES = `
  SELECT d.tags ->> '$.vehicle[0]' AS vehicle, d.tags ->> '$.pattern[0]' AS pattern, l.agent
  FROM slice_runs l CROSS JOIN slice_details d ON d.slice = l.slice WHERE l.run = ?`;

const OWN_AGENT = "SELECT tags ->> '$.agent[0]' FROM runs WHERE id = ?";

interface RunLink {
  vehicle: string;
  pattern: string;
  agent: string | null;
}

/** A run is tagged with the vehicles and patterns of its slices, and the agents that they name. */
export function tagRunLinks({ db, runTags, staleRunLinks }: Derivation): void {
  if (staleRunLinks.size === 0) return;
  for (const dimension of DIMENSIONS) {
    for (const [name, members] of readTags(db, "run", dimension)) {
      members.forEachIn(staleRunLinks, (run) => runTags.put(run, { [dimension]: [name] }, false));
    }
  }
  staleRunLinks.forEach((run) => {
    if (!db.value("SELECT 1 FROM runs WHERE id = ?", run)) return;
    const links = db.all<RunLink>(OF_ITS_SLICES, run);
    if (links.length === 0) runTags.put(run, UNLINKED, true);
    for (const { vehicle, pattern } of links) {
      runTags.put(run, { linked: ["true"], vehicle: [vehicle], pattern: [pattern] }, true);
    }
    const named = links.map(({ agent }) => agent).filter(isDefined);
    runTags.put(run, { agent: db.column<string>(OWN_AGENT, run) }, named.length === 0);
    runTags.put(run, { agent: named }, true);
  });
}
