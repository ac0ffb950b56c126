import type { Database } from "@/lib/store/database";

export const PARTY_SIZE = 32;
export const MOST_FETCHED_BY_A_PARTY = 2 * 1024 * 1024;

/** Work that pauses at each `yield`, so that others of its kind can take the same step. */
export type Task = Generator<void, void, void>;

/**
 * Takes a party of tasks through each step together. A slice runs more code than a processor's
 * caches hold, so slices in turn would each bring all of it in from memory again.
 */
export class Lockstep {
  constructor(
    private readonly db: Pick<Database, "fetched">,
    private readonly onDone: () => void,
  ) {}

  run<Item>(items: Iterable<Item>, taskOf: (item: Item) => Task): void {
    const party: Task[] = [];
    for (const item of items) {
      party.push(taskOf(item));
      if (party.length === PARTY_SIZE) this.finish(party);
    }
    this.finish(party);
  }

  /** A paused task holds what it has fetched. Once that is much, each goes on alone to its end. */
  private finish(party: Task[]): void {
    const limit = this.db.fetched + MOST_FETCHED_BY_A_PARTY;
    for (let task = party.shift(); task; task = party.shift()) {
      if (task.next().done) this.onDone();
      else if (this.db.fetched > limit) party.unshift(task);
      else party.push(task);
    }
  }
}
