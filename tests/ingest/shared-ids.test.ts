import fc from "fast-check";
import { expect, test } from "vitest";
import { nearest } from "@/lib/model/nearest";
import { action, audit, range } from "../support/actions";
import { jsonLines, observe } from "../support/observatory";

const actionAt = (second) => action(second, { action_id: "act" });

/** Enough records with one id, and enough files, that the search starts near the reference. */
const CROWD = Object.fromEntries(
  range(1, 40).map((n) => [`crowd/${n}/deep/log.jsonl`, jsonLines(actionAt(n))]),
);

function linkedFiles(observatory, slice) {
  const files = observatory.items(`actions?slice=${slice}`).map(({ source }) => source.file);
  return files.map((file) => file.slice(observatory.folder.length + 1));
}

const folder = fc
  .array(fc.constantFrom("a", "b", "crowd", "1"), { maxLength: 3 })
  .map((names) => names.map((name) => `${name}/`).join(""));

test.each(["act", "log.jsonl"])("a common %s means the nearest, whenever it came", async (ref) => {
  const folders = fc.uniqueArray(folder, { minLength: 3, maxLength: 5 });
  const property = fc.asyncProperty(folders, folders, async (referring, logging) => {
    const audits = referring.map((at, n) => [`${at}audit.json`, audit(`s${n}`, [ref])]);
    const observatory = await observe({ ...CROWD, ...Object.fromEntries(audits) });
    const logs = new Set(Object.keys(CROWD));
    for (const [n, at] of logging.entries()) {
      const log = `${at}deep/log.jsonl`;
      logs.add(log);
      await observatory.write({ [log]: jsonLines(actionAt(100 + n)) }).ingest();
      for (const [from, { task_id }] of audits) {
        const meant = nearest(`/${from}`, [...logs], (each) => `/${each}`);
        expect(linkedFiles(observatory, task_id)).toEqual(meant.length === 1 ? meant : []);
      }
    }
    observatory.close();
  });
  await fc.assert(property, { seed: 6, numRuns: 8 });
});

test("a far action is meant where the near record with its id is of another kind", async () => {
  const observatory = await observe({
    ...CROWD,
    "log.jsonl": jsonLines(actionAt(99)),
    "s/audit.json": audit("s", ["act"]),
    "s/other.json": audit("t", [], { execution_id: "act" }),
  });
  expect(linkedFiles(observatory, "s")).toEqual(["log.jsonl"]);
});

test("a far action is meant once the near one has left its file", async () => {
  const observatory = await observe({
    ...CROWD,
    "log.jsonl": jsonLines(actionAt(99)),
    "s/audit.json": audit("s", ["act"]),
    "s/log.jsonl": jsonLines(actionAt(98)),
  });
  expect(linkedFiles(observatory, "s")).toEqual(["s/log.jsonl"]);
  await observatory.write({ "s/log.jsonl": jsonLines(action(1)) }).ingest();
  expect(linkedFiles(observatory, "s")).toEqual(["log.jsonl"]);
});

test.each([
  ["few", {}],
  ["many", CROWD],
])("among %s namesakes, a copy is as near as its own file", async (_, crowd) => {
  const observatory = await observe({
    ...crowd,
    "a/log.jsonl": jsonLines(actionAt(98)),
    "team/s/audit.json": audit("s", ["act"]),
    "team/t/log.jsonl": jsonLines(actionAt(99)),
  });
  expect(linkedFiles(observatory, "s")).toEqual(["team/t/log.jsonl"]);
  await observatory.write({ "team/s/log.jsonl": jsonLines(actionAt(98)) }).ingest();
  expect(linkedFiles(observatory, "s")).toEqual(["a/log.jsonl"]);
  await observatory.write({ "team/s/again.jsonl": jsonLines(actionAt(98)) }).ingest();
  expect(linkedFiles(observatory, "s")).toEqual(["a/log.jsonl"]);
});

test.each(["act", "log.jsonl#act"])("a copy rivals a namesake in its file for %s", async (ref) => {
  const observatory = await observe({
    ...CROWD,
    "a/log.jsonl": jsonLines(actionAt(98)),
    "s/audit.json": audit("s", [ref]),
    "s/log.jsonl": jsonLines(actionAt(98), actionAt(99)),
  });
  expect(observatory.slice("s").references).toMatchObject([{ status: "ambiguous" }]);
});

test.each([
  ["a copy", 98],
  ["a record of its own", 97],
])("a deleted file with %s rivals no neighbour", async (_, second) => {
  const observatory = await observe({
    "a/log.jsonl": jsonLines(actionAt(98)),
    "s/audit.json": audit("s", ["act"]),
    "s/old.jsonl": jsonLines(actionAt(second)),
    "s/new.jsonl": jsonLines(actionAt(99)),
  });
  expect(linkedFiles(observatory, "s")).toEqual([]);
  await observatory.remove("s/old.jsonl").ingest();
  expect(linkedFiles(observatory, "s")).toEqual(["s/new.jsonl"]);
});

test("a record in no slice learns that an id has become ambiguous", async () => {
  const observatory = await observe({
    "x.jsonl": jsonLines(actionAt(1)),
    "audit.json": { execution_audit_extension: audit(undefined, ["act"]) },
  });
  const unresolved = () => observatory.items("findings?rule=reference-resolves");
  expect(unresolved()).toEqual([]);
  await observatory.write({ "y.jsonl": jsonLines(actionAt(2)) }).ingest();
  expect(unresolved()).toMatchObject([{ result: "broken", slice: null }]);
});

test("a path is meant from an ancestor as soon as a file is there", async () => {
  const observatory = await observe({
    ...CROWD,
    "s/audit.json": audit("s", ["own.jsonl"]),
    "s/deep/own.jsonl": jsonLines(action(1)),
  });
  await observatory.write({ "own.jsonl": jsonLines(action(2)) }).ingest();
  expect(linkedFiles(observatory, "s")).toEqual(["own.jsonl"]);
});

test("a long list of ids that other slices use too is still one reference", async () => {
  const numbers = range(1, 150);
  const ids = numbers.map((n) => `act-${n}`);
  const logOf = (day) =>
    jsonLines(...numbers.map((n) => action(day + n, { action_id: ids[n - 1] })));
  const observatory = await observe({
    "s/audit.json": audit("s", ids),
    "s/log.jsonl": logOf(0),
    "t/log.jsonl": logOf(1000),
  });
  expect(observatory.slice("s").references).toMatchObject([{ ref: "150 action ids" }]);
  expect(linkedFiles(observatory, "s")).toEqual(numbers.map(() => "s/log.jsonl"));
});

test("duplicate-id counts every content of an id, and cites the first ten others", async () => {
  const audits = range(1, 15).map((n) => audit(`s${n}`, [], { execution_id: "e" }));
  const observatory = await observe({ "a.jsonl": jsonLines(...audits) });
  const linesCited = (slice) => {
    const [{ message, sources }] = observatory.items(`findings?rule=duplicate-id&slice=${slice}`);
    expect(message).toBe("Execution audit e exists with 15 different contents.");
    return sources.map(({ line }) => line);
  };
  expect(linesCited("s2")).toEqual([2, 1, ...range(3, 11)]);
  expect(linesCited("s15")).toEqual([15, ...range(1, 10)]);
});

test("a record with very many versions shows the latest hundred, and counts them all", async () => {
  const versions = (from, to) =>
    jsonLines(...range(from, to).map((n) => action(1, { result_chars: n })));
  const observatory = await observe({ "z.jsonl": versions(0, 5) });
  await observatory.write({ "a.jsonl": versions(6, 105) }).ingest();
  const { source } = observatory
    .items("actions")
    .find((each) => each.source.file.endsWith("z.jsonl"));
  const { history, history_total } = observatory.get(`records/${source.record}`);
  expect(history_total).toBe(105);
  expect(history.map(({ body }) => body.result_chars)).toEqual(range(6, 105));
});
