import { Tally } from "@/lib/store/tally";

/** A sum of tallies. An ingest replaces few of them, so only those are taken out and put in. */
export class KeptSum {
  private parts = new Set<Tally>();
  private sum = Tally.of([]);

  of(tallies: Tally[]): Tally {
    const parts = new Set(tallies);
    const added = tallies.filter((tally) => !this.parts.has(tally));
    const taken = [...this.parts].filter((tally) => !parts.has(tally));
    this.sum = Tally.sum([this.sum, ...added], taken);
    this.parts = parts;
    return this.sum;
  }
}
