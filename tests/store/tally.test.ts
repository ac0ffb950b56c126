import fc from "fast-check";
import { expect, test } from "vitest";
import { UNDATED_DAY } from "@/lib/store/facets";
import { blobOf, Tally } from "@/lib/store/tally";

const day = fc.oneof(
  fc.integer({ min: -5, max: 5 }),
  fc.integer({ min: -600, max: 600 }),
  fc.constant(UNDATED_DAY),
);
const inOrder = (counts) => counts.toSorted(([a], [b]) => a - b);
const counts = fc
  .uniqueArray(fc.tuple(day, fc.integer({ min: 1, max: 1000 })), { selector: ([each]) => each })
  .map(inOrder);

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 17, numRuns: 200 });

test("a part of a stored tally answers as the list of its days would", () => {
  check(counts, day, day, day, (all, first, end, asked) => {
    const part = Tally.fromBlob(blobOf(all)).between(first, end);
    const expected = all.filter(([each]) => each >= first && each < end);
    const days = expected.map(([each]) => each);
    expect(part.counts()).toEqual(expected);
    expect(part.total).toBe(expected.reduce((sum, [, count]) => sum + count, 0));
    expect(part.has(asked)).toBe(days.includes(asked));
    expect(part.dayAfter(asked)).toBe(days.find((each) => each > asked));
    expect(part.dayBefore(asked)).toBe(days.findLast((each) => each < asked));
  });
});

test("a sum has each day once, in order, and loses a day with the last that had it", () => {
  check(fc.array(counts), counts, day, (lists, other, first) => {
    const sums = new Map();
    for (const [each, count] of lists.flat()) {
      if (each >= first) sums.set(each, (sums.get(each) ?? 0) + count);
    }
    const parts = lists.map((list) => Tally.of(list).between(first, Infinity));
    const passing = Tally.of(other);
    expect(Tally.sum([passing, ...parts], [passing]).counts()).toEqual(inOrder([...sums]));
  });
});
