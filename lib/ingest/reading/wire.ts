import type { ReadEvent, ReadJob } from "./job";

/** The slots of the memory that the pool and its workers share. */
export const Counter = { nextJob: 0, bytesInFlight: 1, largeDocumentTurn: 2 } as const;

export interface WorkerData {
  jobs: ReadJob[];
  counters: Int32Array;
}

export interface Parcel {
  events: [job: number, event: ReadEvent][];
  bytes: number;
}
