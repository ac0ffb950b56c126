import { Bitset } from "./bitset";

const MOST_LISTED = 256;

/**
 * The ids that have one tag. A few are kept as a list, because a bit for every id under each of
 * many rare names would take room with the square of their number.
 */
export class Members {
  constructor(private ids: number[] | Bitset = []) {}

  static fromStored(stored: string | Buffer): Members {
    const isList = typeof stored === "string";
    return new Members(isList ? (JSON.parse(stored) as number[]) : Bitset.fromBlob(stored));
  }

  static union(all: Members[]): Bitset {
    const lists = all.map(({ ids }) => ids).filter((ids) => Array.isArray(ids));
    const sets = all.map(({ ids }) => ids).filter((ids) => ids instanceof Bitset);
    const union = Bitset.union(sets);
    for (const ids of lists) for (const id of ids) union.put(id, true);
    return union;
  }

  toStored(): string | Buffer {
    return Array.isArray(this.ids) ? JSON.stringify(this.ids) : this.ids.toBlob();
  }

  put(id: number, member: boolean): void {
    const { ids } = this;
    if (!Array.isArray(ids)) return ids.put(id, member);
    const at = ids.indexOf(id);
    if (member && at < 0) ids.push(id);
    if (!member && at >= 0) ids.splice(at, 1);
    if (ids.length > MOST_LISTED) this.ids = Bitset.of(ids);
  }

  get size(): number {
    return Array.isArray(this.ids) ? this.ids.length : this.ids.size;
  }

  forEachIn(set: Bitset, visit: (id: number) => void): void {
    const { ids } = this;
    (Array.isArray(ids) ? ids.filter((id) => set.has(id)) : ids.and(set)).forEach(visit);
  }

  countIn(set: Bitset): number {
    const { ids } = this;
    return Array.isArray(ids) ? ids.filter((id) => set.has(id)).length : ids.countIn(set);
  }
}
