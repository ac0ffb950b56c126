import { existsSync, realpathSync } from "node:fs";
import { isDatabaseFile } from "@/lib/ingest/walk";
import { Refusal } from "@/lib/model/problem";
import type { Reader } from "@/lib/views/core/reader";
import { sources } from "@/lib/views/records/sources";
import { reportOf } from "@/lib/views/report/report";
import { say } from "../output";
import { withReader } from "../reader";
import { saveFile } from "../save-file";

export function run(slice: string[], options: { db: string; out: string; project?: string }) {
  const { out, project } = options;
  // The view would take it for no filter, and report on every slice.
  if (slice.includes("")) throw new Refusal("report: a slice's id is empty; name a slice");
  return withReader(options.db, async (reader) => {
    if (existsSync(out) && isEvidence(reader, realpathSync(out))) {
      throw new Refusal(`${out}: the database or one of its sources; choose another --out`);
    }
    const named = slice.map((id) => ["slice", id]);
    const parameters = new URLSearchParams([...named, ["project", project ?? ""]]);
    saveFile(out, [...reportOf(reader, parameters)].join(""));
    say(`Wrote ${out}.`);
  });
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
