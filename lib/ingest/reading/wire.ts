import type { ReadEvent } from "./job";

/** The slots of the memory that the pool and its workers share. */
export const Counter = { nextJob: 0, bytesInFlight: 1, largeDocumentTurn: 2 } as const;

export interface Parcel {
  events: [job: number, event: ReadEvent][];
  bytes: number;
  /** The worker has found no more jobs in this round. */
  isLast?: boolean;
}
