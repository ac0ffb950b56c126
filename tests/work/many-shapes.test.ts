import fc from "fast-check";
import { expect, test } from "vitest";
import { ShapeTree } from "@/lib/formats/core/shape-tree";
import { action, range } from "../support/actions";

const withTool = (number) => action(number, { tool_name: `tool-${number}` });

function remembered(count) {
  const tree = new ShapeTree((key) => ["action_id", "timestamp"].includes(key));
  const numbers = range(1, count);
  for (const number of numbers) tree.set(withTool(number), number);
  return numbers.filter((number) => tree.get({ ...withTool(number), action_id: "x" }) === number);
}

test("nine thousand shapes that take turns are all remembered", () => {
  expect(remembered(9000)).toHaveLength(9000);
});

test("of many more, only the latest are", () => {
  const numbers = remembered(20_000);
  expect(numbers.at(-1)).toBe(20_000);
  expect(numbers.length).toBeLessThan(13_000);
});

test("a record finds the last one that has its fields, in order, and its values but for ids", () => {
  const field = fc.tuple(fc.constantFrom("id", "a", "b"), fc.constantFrom("a", "b", "", null, 1));
  const record = fc.array(field, { maxLength: 4 }).map(Object.fromEntries);
  const spell = (fields) => JSON.stringify(fields.id ? { ...fields, id: true } : fields);

  const property = fc.property(fc.array(record, { size: "medium" }), (records) => {
    const tree = new ShapeTree((key) => key === "id");
    const expected = new Map();
    for (const [number, each] of records.entries()) {
      expect(tree.get(each)).toBe(expected.get(spell(each)));
      tree.set(each, number);
      expected.set(spell(each), number);
    }
  });
  fc.assert(property, { seed: 3 });
});
