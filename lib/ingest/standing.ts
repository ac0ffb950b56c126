import { RECORD_KINDS } from "@/lib/formats/registry";
import { compareText, groupBy } from "@/lib/model/collections";
import type { RecordRow } from "@/lib/store/records";
import { identityKey, Presence, Standing, Versions } from "@/lib/store/rows";

export type Sighting = Pick<
  RecordRow,
  | "id"
  | "project"
  | "path"
  | "place"
  | "kind"
  | "identity"
  | "version"
  | "time"
  | "shape"
  | "hash"
  | "ingest"
  | "presence"
> &
  Settled & { touched: number };

/** The columns that depend on a row's namesakes. */
export interface Settled {
  standing: number;
  original: number | null;
  occurrence: number;
  contested: number;
  versions: number;
}

/** One content of one identity, with every place where it was found. The first stands for all. */
export interface Version {
  sightings: [Sighting, ...Sighting[]];
  settled: Settled;
}

/** Decides which rows of one name and project count. Only edits depend on the order of ingests. */
export function versionsAmong(namesakes: Sighting[]): Version[] {
  const sorted = namesakes.toSorted(
    (a, b) => a.presence - b.presence || compareText(a.path, b.path) || a.place - b.place,
  );
  const versions = [...groupBy(sorted, identityKey).values()].flatMap(versionsOfIdentity);
  const current = versions.filter(({ settled }) => settled.standing === Standing.current);
  for (const { settled } of current) settled.contested = Number(current.length > 1);
  return versions;
}

function versionsOfIdentity(sightings: Sighting[]): Version[] {
  const seenInFile = new Map<string, number>();
  const occurrenceOf = ({ identity, path }: Sighting) => {
    const before = seenInFile.get(path) ?? 0;
    seenInFile.set(path, before + 1);
    return identity === "occurrence" ? before : 0;
  };
  const numbered = sightings.map((sighting) => ({ sighting, occurrence: occurrenceOf(sighting) }));
  const groups = [
    ...groupBy(numbered, (each) => `${each.sighting.hash} ${each.occurrence}`).values(),
  ];
  const versions = groups.map((group): Version => {
    const occurrence = group[0]?.occurrence ?? 0;
    return {
      sightings: group.map((each) => each.sighting) as Version["sightings"],
      settled: {
        standing: Standing.current,
        original: null,
        occurrence,
        contested: 0,
        versions: 0,
      },
    };
  });

  const canBeEdited = sightings[0]?.identity === "id" || sightings[0]?.identity === "slice";
  const isReplaced = replacementAmong(versions);
  for (const version of versions) {
    const isEdited = canBeEdited && isReplaced(version);
    if (isEdited || isWithdrawn(version)) version.settled.standing = Standing.superseded;
  }
  if (!canBeEdited) return versions;

  const current = versions.filter(({ settled }) => settled.standing === Standing.current);
  const rivals = current.length > 1 ? Versions.rivals : 0;
  const predecessors = current.length < versions.length ? Versions.predecessors : 0;
  for (const { settled } of current) settled.versions = rivals | predecessors;
  return versions;
}

/** A version that is still in a file is never replaced, and a deleted file alone replaces none. */
function replacementAmong(versions: Version[]): (version: Version) => boolean {
  const newest = versions.reduce((last, each) => Math.max(last, lastAppearance(each)), 0);
  const hasSurvivor = versions.some((each) => {
    const wentWithItsFile = presenceOf(each) === Presence.fileGone;
    return wentWithItsFile ? lastAppearance(each) === newest : presenceOf(each) === Presence.inFile;
  });
  return (version) => {
    if (presenceOf(version) === Presence.inFile) return false;
    if (lastAppearance(version) < newest) return true;
    return presenceOf(version) === Presence.removedFromFile && hasSurvivor;
  };
}

function isWithdrawn(version: Version): boolean {
  const kind = RECORD_KINDS.get(version.sightings[0].kind);
  return kind?.withdrawable === true && presenceOf(version) === Presence.removedFromFile;
}

function presenceOf(version: Version): number {
  return version.sightings[0].presence;
}

function lastAppearance(version: Version): number {
  return version.sightings.reduce((last, sighting) => Math.max(last, sighting.ingest), 0);
}
