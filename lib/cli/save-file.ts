import { existsSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { errorCode, realPathOf } from "@/lib/ingest/walk";
import { Refusal } from "@/lib/model/problem";

const NO_ROOM = ["ENOSPC", "EDQUOT", "EFBIG"];

/** Writes the file that `--out` names. */
export function saveFile(out: string, text: string): void {
  try {
    const earlier = statSync(out, { throwIfNoEntry: false });
    if (earlier && !earlier.isFile()) writeFileSync(out, text);
    else replace(realPathOf(resolve(out)), text, earlier?.mode);
  } catch (error) {
    const code = errorCode(error) ?? "";
    throw NO_ROOM.includes(code)
      ? new Refusal(`${out}: there is no room for it (${code}); free some space`, 1)
      : new Refusal(`${out}: cannot be written (${code}); check --out`);
  }
}

/** Written in place, a failure would cost the earlier file, and so would a hard link to it. */
function replace(path: string, text: string, mode?: number): void {
  const unfinished = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(unfinished, text, { mode, flag: "wx" });
    renameSync(unfinished, path);
  } finally {
    if (existsSync(unfinished)) rmSync(unfinished);
  }
}
