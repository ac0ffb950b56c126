import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ingest } from "@/lib/ingest/ingest";
import type { IngestSummary } from "@/lib/ingest/summary";
import { allItems } from "@/lib/views/api/bodies";
import { Reader } from "@/lib/views/core/reader";
import type { ItemOf } from "@/lib/views/core/view";
import { findings } from "@/lib/views/findings/findings";

export type Finding = ItemOf<typeof findings>;

export interface Checked {
  /** What is broken or cannot be told. */
  findings: Finding[];
  /** What could not be read. */
  problems: IngestSummary["problems"];
  /** How many records were recognised. With none, no finding means nothing. */
  records: number;
}

/** Runs every rule on some files and folders, as `ingest` and `check` do, and keeps nothing. */
export function checkFiles(
  paths: string | string[],
  { config }: { config?: string } = {},
): Promise<Checked> {
  return inScratchFolder(async (folder) => {
    const database = join(folder, "check.db");
    const { problems, records } = await ingest({ database, paths: [paths].flat(), config });
    const reader = new Reader(database);
    try {
      return { findings: [...allItems(reader, findings, {})], problems, records: records.added };
    } finally {
      reader.close();
    }
  });
}

/** As `checkFiles`, for records in memory. A source's pointer starts with its record's index. */
export function checkRecords(records: object[]): Promise<Checked> {
  return inScratchFolder((folder) => {
    const file = join(folder, "records.json");
    writeFileSync(file, JSON.stringify(records));
    return checkFiles(file);
  });
}

async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "observatory-check-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
