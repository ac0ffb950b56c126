import { z } from "zod";
import { childOf, isObject, type Json, type JsonObject, pointerKeys } from "@/lib/model/json";
import { sourceRef } from "@/lib/model/source";
import { isoTime } from "@/lib/model/time";
import type { Database } from "@/lib/store/database";
import { lineTreeIn } from "@/lib/store/layouts";
import { formerFilesOf } from "@/lib/store/lots";
import type { RecordRow, Records } from "@/lib/store/records";
import { type Notes, Presence, publicId, Standing } from "@/lib/store/rows";
import { placeOf } from "../core/expand";

const PRESENCES = ["in_file", "removed_from_file", "file_gone"] as const;

export const recordVersion = z.object({
  id: z.string(),
  state: z.enum(["current", "superseded"]),
  gone: z.boolean().describe("Whether no source has it any more."),
  hash: z.string().describe("128 bits of the SHA-256 of its content."),
  ingested_at: z.string(),
  places: z.array(sourceRef.extend({ presence: z.enum(PRESENCES) })),
  body: z.record(z.string(), z.unknown()).describe("Kept fields, as they were spelt."),
});

export function placeOfRow(db: Database, row: RecordRow) {
  const sql = `SELECT ${lineTreeIn("r")} FROM records r WHERE id = ?`;
  const lines = db.value<string | null>(sql, row.id) ?? null;
  return placeOf({ ...row, lines });
}

/** `sightings` are the rows of one content, the one that counts first. `shown` gives the spelling. */
export function versionOf(
  db: Database,
  records: Records,
  sightings: RecordRow[],
  shown: RecordRow,
) {
  const [counted = shown] = sightings;
  const time = db.value<number>("SELECT time FROM ledger WHERE id = ?", firstIngestOf(sightings));
  return {
    id: publicId(counted),
    state:
      counted.standing === Standing.superseded ? ("superseded" as const) : ("current" as const),
    gone: counted.presence !== Presence.inFile,
    hash: counted.hash,
    ingested_at: time === undefined ? "" : isoTime(time),
    places: placesOf(db, sightings),
    body: asWritten(records.bodyOf(shown), JSON.parse(shown.notes ?? "{}") as Notes),
  };
}

/** Where the rows are, then where they were before their files were moved. */
function placesOf(db: Database, sightings: RecordRow[]) {
  const former = sightings.flatMap((row) =>
    formerFilesOf(db, row.id).map(({ path, gone }) => {
      return { ...row, path, presence: gone ? Presence.fileGone : Presence.removedFromFile };
    }),
  );
  return [...sightings, ...former].map((row) => {
    return { ...placeOfRow(db, row)(""), presence: PRESENCES[row.presence] ?? "in_file" };
  });
}

export function firstIngestOf(sightings: RecordRow[]): number {
  return sightings.reduce((first, { ingest }) => Math.min(first, ingest), Infinity);
}

function asWritten(plain: JsonObject, { spelling = {} }: Notes): JsonObject {
  const body = structuredClone(plain);
  for (const [pointer, written] of Object.entries(spelling)) {
    const keys = pointerKeys(pointer);
    const last = keys.pop() ?? "";
    const parent = keys.reduce<unknown>(childOf, body);
    const canHold = isObject(parent) || Array.isArray(parent);
    if (canHold && Object.hasOwn(parent, last)) (parent as Record<string, Json>)[last] = written;
  }
  return body;
}
