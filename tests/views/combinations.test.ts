import fc from "fast-check";
import { expect, test } from "vitest";
import { getOrCreate } from "@/lib/model/collections";
import { Bitset } from "@/lib/store/bitset";
import { Members } from "@/lib/store/members";
import { combinationsIn } from "@/lib/views/core/combinations";

const DIMENSIONS = ["host", "case", "review"];

const row = fc.record({
  host: fc.constantFrom("codex", "pi"),
  case: fc.nat(30).map(String),
  review: fc.constantFrom("passed", "failed", "stale"),
  isSelected: fc.boolean(),
});

function tagsOf(rows, dimension) {
  const tags = new Map();
  rows.forEach((each, id) => getOrCreate(tags, each[dimension], () => new Members()).put(id, true));
  return tags;
}

const keyOf = (names) => DIMENSIONS.map((dimension) => names[dimension]).join(" ");

test("each selected id is counted once, under its own names", () => {
  const property = fc.property(fc.array(row, { maxLength: 900, size: "max" }), (rows) => {
    const ids = [...rows.keys()].filter((id) => rows[id].isSelected);
    const found = combinationsIn(Bitset.of(ids), DIMENSIONS, (each) => tagsOf(rows, each));
    const counted = found.flatMap(({ names, count }) => Array(count).fill(keyOf(names)));
    expect(counted.sort()).toEqual(ids.map((id) => keyOf(rows[id])).sort());
    expect(found).toHaveLength(new Set(counted).size);
  });
  fc.assert(property, { seed: 23, numRuns: 40, examples: [[[]]] });
});
