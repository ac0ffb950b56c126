import type { Problem } from "@/lib/model/problem";
import type { Progress } from "@/lib/model/progress";

export interface IngestSummary {
  files: {
    read: number;
    unchanged: number;
    unrecognised: number;
    unreadable: number;
    gone: number;
  };
  records: { added: number; unchanged: number; superseded: number };
  problems: (Problem & { file: string })[];
  /** Binary files whose names promised no records. They are no fault, and are not parsed. */
  passed_over: string[];
  work: { bytes_read: number; slices_derived: number; runs_derived: number };
  head: string;
}

export type Report = (progress: Progress) => void;

export function emptySummary(): IngestSummary {
  return {
    files: { read: 0, unchanged: 0, unrecognised: 0, unreadable: 0, gone: 0 },
    records: { added: 0, unchanged: 0, superseded: 0 },
    problems: [],
    passed_over: [],
    work: { bytes_read: 0, slices_derived: 0, runs_derived: 0 },
    head: "",
  };
}
