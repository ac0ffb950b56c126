import { preferring } from "@/lib/model/collections";
import type { Kind } from "@/lib/model/kinds";
import { nearest } from "@/lib/model/nearest";
import type { StoredRecord } from "@/lib/model/record";
import { Presence } from "@/lib/store/rows";
import type { LinkStore } from "./link-store";
import { MOST_KEPT } from "./neighbourhoods";
import { type Candidate, CANDIDATES_BY_NAME, NAMED_IN_SPANS } from "./targets";
import type { Wants } from "./wants";

export interface Question {
  from: StoredRecord;
  text: string;
  mustNameRecord: boolean;
  expected?: Kind;
}

/** Finds the records that an id means. */
export function findCandidates(store: LinkStore, question: Question, wants: Wants): Candidate[] {
  const { db, project, neighbourhoods } = store;
  const { from, text, expected, mustNameRecord } = question;
  const few = store.fewNamed(text);
  if (few) {
    (few.length > 1 ? wants.byPlace : wants.names).add(text);
    return choose(few, question);
  }

  const search = (place: string, sql: string, ...parameters: unknown[]) => {
    const work = () => choose(db.all<Candidate>(sql, ...parameters, text, project), question);
    if (from.name === text) return work();
    const found = neighbourhoods.once(place, `${expected} ${text}`, work);
    // Several are ambiguous where a record must be named. Elsewhere all of them are meant.
    return found.length < MOST_KEPT || mustNameRecord ? found : work();
  };
  const { key, parent, spans } = neighbourhoods.around(from.file);
  const near = search(`near ${from.file}`, NAMED_IN_SPANS, spans);
  if (near[0] && isUnbeatable(near[0], question)) {
    wants.byPlace.add(key);
    return near;
  }
  wants.byPlace.add(text);
  return search(near[0] ? from.file : parent, CANDIDATES_BY_NAME);
}

/**
 * Those of the expected kind come first, then those not taken out of their file, then the nearest,
 * then those whose file is not deleted.
 */
export function choose(candidates: Candidate[], { from, expected }: Question): Candidate[] {
  // A route that names itself as its parent is a cycle, which a rule reports.
  const others = candidates.filter(({ id, kind }) => id !== from.row || kind === expected);
  const ofKind = others.filter(({ kind }) => kind === expected);
  const eligible = ofKind.length > 0 ? ofKind : others.filter(({ identity }) => identity === "id");
  const equallyNear = nearest(from.file, preferring(eligible, isPresent), ({ path }) => path);
  const chosen = preferring(equallyNear, ({ presence }) => presence === Presence.inFile);
  return chosen.length < 2 ? chosen : [...new Map(chosen.map((each) => [each.id, each])).values()];
}

/** Whether only a nearer record could be chosen over this one. */
function isUnbeatable(candidate: Candidate, { expected }: Question): boolean {
  return isPresent(candidate) && (expected === undefined || candidate.kind === expected);
}

function isPresent({ presence }: Candidate): boolean {
  return presence !== Presence.removedFromFile;
}
