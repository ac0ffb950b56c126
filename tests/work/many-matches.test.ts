import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { FEW } from "@/lib/store/bitset";
import { MOST_IDS_TRIED } from "@/lib/views/search/ids";
import { actionLines, audit, range } from "../support/actions";
import { jsonLines, Observatory } from "../support/observatory";
import { watchStatements } from "../support/statements";

const observatory = new Observatory();

beforeAll(async () => {
  const names = ["task", "a-task", ...range(1000, 1000 + FEW).map((n) => `a-task-${n}`)];
  observatory.write({
    "many/audits.jsonl": jsonLines(...names.toReversed().map((name) => audit(name, []))),
    "many/actions.jsonl": actionLines(...range(10_000, 10_000 + MOST_IDS_TRIED)),
    "one/actions.jsonl": actionLines(99_999),
  });
  await observatory.ingest(["many"]);
  await observatory.ingest(["one"], { project: "one" });
});

afterEach(() => vi.restoreAllMocks());

function search(query, kind) {
  const statements = watchStatements();
  const { items, ids_untried } = observatory.get(`search?${query}`);
  const steps = statements
    .filter(({ sql }) => sql.includes("FROM terms"))
    .map(({ steps }) => steps);
  return {
    names: items.filter((match) => match.kind === kind).map(({ name }) => name),
    ids_untried,
    plans: [...new Set(steps.map(([first]) => first.replace(/ \(.*/, "")))],
    fullTextQueries: statements.filter(({ sql }) => sql.includes("FROM search")).length,
  };
}

test("of many matches, the exact one and the first by name are met on a walk in order", () => {
  expect(search("q=task", "slice")).toMatchObject({
    names: ["a-task", ...range(1000, 1007).map((n) => `a-task-${n}`), "task"],
    plans: ["SEARCH t USING INDEX sqlite_autoindex_terms_1"],
    fullTextQueries: 1,
  });
});

test("a few matches are looked up", () => {
  expect(search("q=task 149", "slice")).toMatchObject({
    names: range(1490, 1499).map((n) => `a-task-${n}`),
    plans: ["SEARCH t USING INTEGER PRIMARY KEY"],
  });
});

test.each([
  ["q=act", range(10_000, 10_009).map((n) => `act-${n}`), false],
  ["q=act&project=one", [], true],
  ["q=act-9&project=one", ["act-99999"], false],
  ["q=act-1&project=one", [], true],
  ["q=act-10&project=one", [], false],
])("search?%s says whether it left ids untried", (query, names, ids_untried) => {
  expect(search(query, "record")).toMatchObject({ names, ids_untried });
});
