import type { Problem } from "@/lib/model/problem";
import type { Batch } from "@/lib/store/batch";
import type { FileReading } from "@/lib/store/files";
import type { Segment } from "@/lib/store/segments";

/** One file to read. Jobs and their events cross between threads, so they hold plain data. */
export interface ReadJob {
  path: string;
  size: number;
  isConfig: boolean;
  awaitsEnd: boolean;
  /** A watch kept back the problem of its cut-off end, so that end is read again. */
  mustTellEnd?: boolean;
  earlier?: { size: number; stamp: string; reading: FileReading };
  /** Those that are in doubt. Of a file that seems only to have grown, the last. */
  segments?: Segment[];
}

export interface ReadResult {
  size: number;
  stamp: string;
  reading: FileReading;
  /** Absent if the file was not read to its end. */
  segment?: Segment;
  records: number;
  /** They take the place of the file's problems from `fromLine` on. */
  problems: Problem[];
  fromLine: number;
  isAwaited?: boolean;
  isGivenUp?: boolean;
}

export type ReadEvent =
  | { type: "started"; isResumed: boolean }
  | { type: "batch"; batch: Batch }
  | { type: "progress"; bytes: number }
  | { type: "finished"; result: ReadResult }
  | { type: "unchanged"; stamp: string }
  | { type: "failed"; problem: Problem };

export type Emit = (event: ReadEvent) => void;
