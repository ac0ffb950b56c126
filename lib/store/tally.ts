import { getOrCreate } from "@/lib/model/collections";

export type DayCount = [day: number, count: number];

const DAYS_PER_STRETCH = 256;

/**
 * A count for each of some days. Thousands are asked for every page, so a tally holds running
 * totals and finds a day by halving, where a walk would take longer with every month.
 */
export class Tally {
  readonly total: number;

  private constructor(
    /** Day, sum of the counts up to it, day, sum and so on, by ascending day. */
    private readonly pairs: Int32Array,
    private readonly start = 0,
    private readonly end = pairs.length / 2,
  ) {
    this.total = this.sumBefore(end) - this.sumBefore(start);
  }

  /** The days must be in ascending order. */
  static of(counts: DayCount[]): Tally {
    return Tally.summingUp(pairsOf(counts));
  }

  static fromBlob(blob: Uint8Array): Tally {
    return Tally.summingUp(new Int32Array(new Uint8Array(blob).buffer));
  }

  /** A day whose counts come to nothing is left out. */
  static sum(added: Tally[], taken: Tally[] = []): Tally {
    const stretches = new Map<number, Int32Array>();
    for (const tally of added) tally.addTo(stretches, 1);
    for (const tally of taken) tally.addTo(stretches, -1);
    const sums: DayCount[] = [];
    for (const [first, counts] of [...stretches].sort(([a], [b]) => a - b)) {
      counts.forEach((count, at) => count !== 0 && sums.push([first + at, count]));
    }
    return Tally.of(sums);
  }

  private static summingUp(pairs: Int32Array): Tally {
    for (let at = 3; at < pairs.length; at += 2) pairs[at]! += pairs[at - 2]!;
    return new Tally(pairs);
  }

  counts(): DayCount[] {
    const counts: DayCount[] = [];
    for (let at = this.start; at < this.end; at += 1) {
      counts.push([this.dayAt(at), this.countAt(at)]);
    }
    return counts;
  }

  /** From the first day up to, but without, the other. */
  between(firstDay: number, endDay: number): Tally {
    const start = this.placeOf(firstDay);
    return new Tally(this.pairs, start, Math.max(this.placeOf(endDay), start));
  }

  has(day: number): boolean {
    return this.dayAfter(day - 1) === day;
  }

  dayAfter(day: number): number | undefined {
    const at = this.placeOf(day + 1);
    return at < this.end ? this.dayAt(at) : undefined;
  }

  dayBefore(day: number): number | undefined {
    const at = this.placeOf(day);
    return at > this.start ? this.dayAt(at - 1) : undefined;
  }

  /** A list is several times faster to add to than a map, but days can lie millennia apart. */
  private addTo(stretches: Map<number, Int32Array>, sign: 1 | -1): void {
    for (let at = this.start; at < this.end;) {
      const first = Math.floor(this.dayAt(at) / DAYS_PER_STRETCH) * DAYS_PER_STRETCH;
      const counts = getOrCreate(stretches, first, () => new Int32Array(DAYS_PER_STRETCH));
      for (; at < this.end && this.dayAt(at) < first + DAYS_PER_STRETCH; at += 1) {
        counts[this.dayAt(at) - first]! += sign * this.countAt(at);
      }
    }
  }

  /** Of this day, or else of the next. */
  private placeOf(day: number): number {
    let low = this.start;
    let high = this.end;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.dayAt(middle) < day) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private dayAt(place: number): number {
    return this.pairs[2 * place]!;
  }

  private countAt(place: number): number {
    return this.sumBefore(place + 1) - this.sumBefore(place);
  }

  private sumBefore(place: number): number {
    return place === 0 ? 0 : this.pairs[2 * place - 1]!;
  }
}

/** As `Tally.fromBlob` takes it. */
export function blobOf(counts: DayCount[]): Buffer {
  return Buffer.from(pairsOf(counts).buffer);
}

function pairsOf(counts: DayCount[]): Int32Array {
  const pairs = new Int32Array(2 * counts.length);
  counts.forEach(([day, count], place) => {
    pairs[2 * place] = day;
    pairs[2 * place + 1] = count;
  });
  return pairs;
}
