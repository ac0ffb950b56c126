import { fstatSync } from "node:fs";
import type { Database } from "@/lib/store/database";
import type { FileRow } from "@/lib/store/files";
import { type Segment, segmentsOf } from "@/lib/store/segments";
import { stillHas } from "../reading/fingerprint";
import { withOpenFile } from "../reading/open";
import { errorCode } from "../walk";

export interface SourceChange {
  file: string;
  state: "changed" | "grown" | "vanished" | "unreadable";
}

/** Compares each file that gave records with the bytes that were read from it. */
export function changedSources(db: Database): SourceChange[] {
  const files = db.iterate<FileRow>(
    "SELECT * FROM files WHERE id IN (SELECT file FROM blocks) ORDER BY path, project",
  );
  const changes: SourceChange[] = [];
  for (const file of files) {
    const state = changeOf(file, segmentsOf(db, file.id));
    if (state) changes.push({ file: file.path, state });
  }
  return changes;
}

function changeOf(file: FileRow, segments: Segment[]): SourceChange["state"] | undefined {
  try {
    return withOpenFile(file.path, (descriptor) => {
      const stats = fstatSync(descriptor);
      if (!stats.isFile() || !stillHas(descriptor, segments)) return "changed";
      return stats.size > file.size ? "grown" : undefined;
    });
  } catch (error) {
    return errorCode(error) === "ENOENT" ? "vanished" : "unreadable";
  }
}
