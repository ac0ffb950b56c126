import { afterEach, expect, test, vi } from "vitest";
import { Database } from "@/lib/store/database";
import { Records } from "@/lib/store/records";
import { action, audit, range } from "../support/actions";
import { COMPLETE_SLICE } from "../support/complete-slice";
import { jsonLines, Observatory, observe } from "../support/observatory";
import { watchStatements } from "../support/statements";

const IDS = ["act-1", "act-2", "act-3"];

const logOf = (n) => jsonLines(...IDS.map((id, at) => action(n * 10 + at, { action_id: id })));

/** The files of one slice, where all slices use the same names. */
const LAYOUTS = {
  "ids in a folder for each slice": (n) => ({
    [`${n}/log.jsonl`]: logOf(n),
    [`${n}/audit.json`]: audit(`s${n}`, IDS),
  }),
  "ids in a file for each slice": (n) => ({
    [`${n}.jsonl`]: logOf(n) + jsonLines(audit(`s${n}`, IDS)),
  }),
  "the end of a path": (n) => ({
    [`${n}/deep/log.jsonl`]: logOf(n),
    [`${n}/audit.json`]: audit(`s${n}`, ["log.jsonl"]),
  }),
  "a path and an id": (n) => ({
    [`${n}/log.jsonl`]: logOf(n),
    [`${n}/audit.json`]: audit(`s${n}`, ["log.jsonl#act-1"]),
  }),
  "ambiguous ids": (n) => ({
    [`logs/${n}.jsonl`]: logOf(n),
    [`slices/${n}/audit.json`]: audit(`s${n}`, IDS),
  }),
  "an audit's own id": (n) => ({ [`${n}.json`]: audit(`s${n}`, [], { execution_id: "e" }) }),
};

const filesOf = (layout, slices) => Object.assign({}, ...range(1, slices).map(LAYOUTS[layout]));

afterEach(() => vi.restoreAllMocks());

async function rowsRead(files) {
  let rows = 0;
  const { all } = Database.prototype;
  for (const method of ["all", "iterate"]) {
    vi.spyOn(Database.prototype, method).mockImplementation(function (...query) {
      const found = all.apply(this, query);
      rows += found.length;
      return found;
    });
  }
  await observe(files);
  vi.restoreAllMocks();
  return rows;
}

test.each(Object.keys(LAYOUTS))("%s: thrice the slices read thrice the rows", async (layout) => {
  const [few, many] = [await rowsRead(filesOf(layout, 40)), await rowsRead(filesOf(layout, 120))];
  expect(many / few).toBeCloseTo(3, 0);
});

test.each(["ids in a folder for each slice", "ids in a file for each slice", "the end of a path"])(
  "%s: a new slice derives no other",
  async (layout) => {
    const observatory = await observe(filesOf(layout, 40));
    const { work } = await observatory.write(LAYOUTS[layout](41)).ingest();
    expect(work.slices_derived).toBe(1);
    expect(observatory.items("actions?slice=s41")).toHaveLength(IDS.length);
  },
);

const filesWithCopies = (slices) =>
  Object.assign(
    {},
    ...range(1, slices).map((n) => ({
      [`${n}/skill.json`]: COMPLETE_SLICE.declaration,
      [`${n}/audit.json`]: audit(`s${n}`, [], { skill_used: "reconciling" }),
    })),
  );

test("a record that every slice has a copy of is looked for among the copies once", async () => {
  const where = vi.spyOn(Records.prototype, "where");
  await observe(filesWithCopies(10));
  expect(where.mock.calls.filter((call) => call.includes("skill_declaration"))).toHaveLength(1);
});

test("one more copy derives no other slice, even of a record that was once edited", async () => {
  const { declaration } = COMPLETE_SLICE;
  const observatory = await observe({
    "1/skill.json": { ...declaration, escalation_triggers: ["x"] },
  });
  await observatory.write(filesWithCopies(8)).ingest();
  const { work } = await observatory.write(filesWithCopies(9)).ingest();
  expect(work.slices_derived).toBe(1);
  expect((await observatory.remove("9/skill.json").ingest()).work.slices_derived).toBe(0);
});

test("a cite reads only the copies that it names, which are the first by path", async () => {
  const copies = range(1, 9).map((n) => [`${10 - n}.json`, action(1)]);
  const observatory = new Observatory();
  for (const [name, copy] of copies) await observatory.write({ [name]: copy }).ingest();
  const all = vi.spyOn(Database.prototype, "all");
  const files = observatory.get("actions").items[0].tool.sources.map(({ file }) => file);
  expect(files).toEqual(range(1, 5).map((n) => observatory.path(`${n}.json`)));
  const rows = all.mock.results.flatMap(({ value }) => value);
  expect(rows.filter((row) => "cited" in row)).toHaveLength(5);
});

test("a page finds its sources by their rows, and not among their namesakes", async () => {
  const observatory = await observe(filesOf("ids in a folder for each slice", 2));
  const statements = watchStatements();
  observatory.get("slices");
  const steps = statements.flatMap((statement) => statement.steps).join("\n");
  expect(steps).toContain("records_by_original");
  expect(steps).not.toContain("records_by_name");
});
