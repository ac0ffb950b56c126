/** Holds what is ingested with no project named, and wins where projects share an id. */
export const DEFAULT_PROJECT = "default";
