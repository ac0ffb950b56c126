import type { Database } from "./database";

/** Up to this many rows are quicker to look up and sort than to meet on a walk in order. */
export const FEW = 500;

/** A set of small whole numbers, such as the ids of the slices that used a tool. */
export class Bitset {
  constructor(private words: Uint32Array = new Uint32Array(0)) {}

  static fromBlob(blob: Uint8Array): Bitset {
    return new Bitset(new Uint32Array(new Uint8Array(blob).buffer));
  }

  static of(ids: Iterable<number>): Bitset {
    const set = new Bitset();
    for (const id of ids) set.put(id, true);
    return set;
  }

  static union(sets: Bitset[]): Bitset {
    const all = new Uint32Array(sets.reduce((most, { words }) => Math.max(most, words.length), 0));
    for (const { words } of sets) {
      for (let index = 0; index < words.length; index += 1) all[index]! |= words[index]!;
    }
    return new Bitset(all);
  }

  toBlob(): Buffer {
    const length = this.words.findLastIndex((word) => word !== 0) + 1;
    return Buffer.from(this.words.buffer, 0, length * 4);
  }

  put(id: number, member: boolean): void {
    const index = id >>> 5;
    if (index >= this.words.length) {
      const grown = new Uint32Array(Math.max(index + 1, this.words.length * 2));
      grown.set(this.words);
      this.words = grown;
    }
    const word = this.words[index] ?? 0;
    this.words[index] = member ? word | (1 << id) : word & ~(1 << id);
  }

  has(id: number): boolean {
    return ((this.words[id >>> 5] ?? 0) & (1 << id)) !== 0;
  }

  and(other: Bitset): Bitset {
    const words = this.words.slice(0, other.words.length);
    for (let index = 0; index < words.length; index += 1) words[index]! &= other.words[index]!;
    return new Bitset(words);
  }

  without(other: Bitset): Bitset {
    const words = this.words.slice();
    const length = Math.min(words.length, other.words.length);
    for (let index = 0; index < length; index += 1) words[index]! &= ~other.words[index]!;
    return new Bitset(words);
  }

  /** Those whose number is less. `digits` has, for each binary place from the lowest, those with a 1. */
  below(bound: number, digits: Bitset[]): Bitset {
    const lower = new Uint32Array(this.words.length);
    for (const [place, { words }] of digits.entries()) {
      const boundHasIt = (bound >>> place) & 1;
      for (let index = 0; index < lower.length; index += 1) {
        // Where the digits differ they decide, and overrule all lower ones.
        const lacking = index < words.length ? ~words[index]! : -1;
        lower[index] = boundHasIt ? lower[index]! | lacking : lower[index]! & lacking;
      }
    }
    return this.and(new Bitset(lower));
  }

  /** Every id is less. */
  get capacity(): number {
    return this.words.length * 32;
  }

  get size(): number {
    return this.countIn(this);
  }

  /** How many of these are in the other too. */
  countIn(other: Bitset): number {
    const length = Math.min(this.words.length, other.words.length);
    let count = 0;
    for (let index = 0; index < length; index += 1) {
      count += bitsIn(this.words[index]! & other.words[index]!);
    }
    return count;
  }

  /** In ascending order. */
  forEach(visit: (id: number) => void): void {
    for (let index = 0; index < this.words.length; index += 1) {
      for (let rest = this.words[index]! | 0; rest !== 0; rest &= rest - 1) {
        visit(index * 32 + 31 - Math.clz32(rest & -rest));
      }
    }
  }

  ids(): number[] {
    const ids: number[] = [];
    this.forEach((id) => ids.push(id));
    return ids;
  }

  /** One byte for each id from 1, for SQL to test with `isIn`. */
  toMask(): Buffer {
    const mask = Buffer.alloc(this.capacity);
    this.forEach((id) => (mask[id - 1] = 1));
    return mask;
  }
}

function bitsIn(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The `id` of each row of a query. One list is quicker to fetch than a row for each. */
export function idsOf(db: Database, query: string, parameters: object): Bitset {
  const list = db.value<string>(`SELECT json_group_array(id) FROM (${query})`, parameters);
  return Bitset.of(JSON.parse(list!) as number[]);
}

/** An SQL condition: whether an id is in a mask. */
export function isIn(column: string, mask = "@mask"): string {
  return `substr(${mask}, ${column}, 1) = x'01'`;
}

/** As `isIn`, with its parameter. A few are looked up, since a walk in order may pass every row. */
export function among(column: string, set: Bitset) {
  const isLookup = set.size <= FEW;
  if (!isLookup) return { isLookup, condition: isIn(column), parameters: { mask: set.toMask() } };
  const condition = `${column} IN (SELECT value FROM json_each(@ids))`;
  return { isLookup, condition, parameters: { ids: JSON.stringify(set.ids()) } };
}
