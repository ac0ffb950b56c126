import fc from "fast-check";
import { expect, test } from "vitest";
import { Bitset } from "@/lib/store/bitset";
import { Members } from "@/lib/store/members";
import { range } from "../support/actions";

test("members are the ids put in and not taken out, whether few or many", () => {
  const id = fc.integer({ min: 1, max: 1000 });
  const changes = fc.array(fc.tuple(id, fc.boolean()), { maxLength: 2000, size: "max" });
  const low = Bitset.of(range(1, 300));
  const property = fc.property(changes, (all) => {
    const [members, expected] = [new Members(), new Set()];
    for (const [each, isMember] of all) {
      members.put(each, isMember);
      expected[isMember ? "add" : "delete"](each);
    }
    const stored = Members.fromStored(members.toStored());
    const ids = [...expected].sort((a, b) => a - b);
    expect(Members.union([stored]).ids()).toEqual(ids);
    expect(stored.size).toBe(ids.length);
    expect(stored.countIn(low)).toBe(ids.filter((each) => each <= 300).length);
  });
  fc.assert(property, { seed: 13, numRuns: 30 });
});

test("a union takes in lists and sets of bits, and changes neither", () => {
  const tags = [[900], Bitset.of([1, 2]), [2, 3]].map((ids) => new Members(ids));
  expect(Members.union(tags).ids()).toEqual([1, 2, 3, 900]);
  expect(Members.union([tags[1], tags[2]]).ids()).toEqual([1, 2, 3]);
  expect(tags.map(({ size }) => size)).toEqual([1, 2, 2]);
});

test("a tag takes room by its members where they are few, and a bit for each id otherwise", () => {
  const roomFor = (ids) => {
    const members = new Members();
    for (const id of ids) members.put(id, true);
    return members.toStored().length;
  };
  expect(roomFor([1, 1_000_000])).toBeLessThan(20);
  expect(roomFor(range(1, 8000))).toBeLessThan(1010);
});
