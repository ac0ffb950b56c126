import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { DAY_MS } from "@/lib/model/time";
import { jsonLines } from "@/scripts/demo/files";
import { DAYS, FIRST_DAY } from "./period";
import { FastRandom } from "./random";
import { recordsOf, sliceOf } from "./slices";

const ACTIONS_PER_SLICE = 10;

export interface Folders {
  files: number;
  slices: number;
}

/** Six months of small slices, each a folder with a file for every record. */
export function writeFolders(root: string, files: number): Folders {
  const random = new FastRandom(20260106);
  const counts = { files: 0, slices: 0 };
  while (counts.files < files) {
    const start = FIRST_DAY + Math.floor((counts.files / files) * DAYS * DAY_MS);
    counts.files += writeFolder(root, `slice-${counts.slices++}`, start, random);
  }
  return counts;
}

/** Gives how many files it has. */
export function writeFolder(root: string, id: string, start: number, random: FastRandom): number {
  const slice = sliceOf(id, ACTIONS_PER_SLICE, start, random);
  for (const [index, action] of slice.actions.entries()) action.action_id = `${id}-${index}`;
  const folder = path.join(root, id);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, "actions.jsonl"), jsonLines(slice.actions));
  const records = recordsOf(slice, random);
  for (const [index, record] of records.entries()) {
    // The audit names the first, the selection, by this file name.
    const name = index === 0 ? id : `record-${index}`;
    writeFileSync(path.join(folder, `${name}.json`), JSON.stringify(record, null, 2));
  }
  return records.length + 1;
}
