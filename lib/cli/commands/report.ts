import { existsSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { errorCode, isDatabaseFile, realPathOf } from "@/lib/ingest/walk";
import { Refusal } from "@/lib/model/problem";
import type { Reader } from "@/lib/views/core/reader";
import { sources } from "@/lib/views/records/sources";
import { reportOf } from "@/lib/views/report/report";
import { say } from "../output";
import { withReader } from "../reader";

const NO_ROOM = ["ENOSPC", "EDQUOT", "EFBIG"];

export function run(slice: string[], options: { db: string; out: string; project?: string }) {
  const { out, project } = options;
  // The view would take it for no filter, and report on every slice.
  if (slice.includes("")) throw new Refusal("report: a slice's id is empty; name a slice");
  return withReader(options.db, async (reader) => {
    if (existsSync(out)) refuseEvidence(reader, out);
    const named = slice.map((id) => ["slice", id]);
    const parameters = new URLSearchParams([...named, ["project", project ?? ""]]);
    save(out, [...reportOf(reader, parameters)].join(""));
    say(`Wrote ${out}.`);
  });
}

function save(out: string, report: string): void {
  try {
    writeFileSync(out, report);
  } catch (error) {
    const code = errorCode(error) ?? "";
    throw NO_ROOM.includes(code)
      ? new Refusal(`${out}: cut short for lack of room (${code}); free some space`, 1)
      : new Refusal(`${out}: cannot be written (${code}); check --out`);
  }
}

function refuseEvidence(reader: Reader, out: string): void {
  const stats = statSync(out);
  if (!stats.isFile()) return;
  if (stats.nlink > 1) {
    throw new Refusal(`${out}: a hard link, perhaps to a source; choose another --out`);
  }
  // As an ingest would spell it, and as the system does: they differ on `link/..`.
  const spellings = [realPathOf(resolve(out)), realpathSync.native(out)];
  if (spellings.some((path) => isEvidence(reader, path))) {
    throw new Refusal(`${out}: the database or one of its sources; choose another --out`);
  }
}

function isEvidence(reader: Reader, path: string): boolean {
  const { items } = reader.ask(sources, { q: path });
  // An earlier report in a folder that is ingested is unrecognised, and may be replaced.
  const isSource = items.some(
    ({ file, state, records }) =>
      file === path && (records > 0 || state === "read" || state === "unreadable"),
  );
  return isSource || isDatabaseFile(path, realpathSync(reader.path));
}
